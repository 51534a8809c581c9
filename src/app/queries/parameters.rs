//! Reading and writing the parameters of a query.

use std::{fmt::Display, num::NonZeroUsize, str::FromStr};

use nonet::controller::parameter;

/// A parameter is there, but means nothing, or lacks another that must go with it.
#[derive(Debug, PartialEq, Eq)]
pub struct Damaged;

/// A query, without its `?`. Parameters that no one asks for, such as a tracker's, do no harm.
#[derive(Default)]
pub struct Parameters(pub String);

impl Parameters {
    /// What `read` makes of a parameter, if it is there.
    pub fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Damaged> {
        parameter(&self.0, name).map(|value| read(&value).ok_or(Damaged)).transpose()
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Result<Option<T>, Damaged> {
        self.read(name, |value| value.parse().ok())
    }

    /// A place in a list, from 0. An address counts from 1, as its page does.
    pub fn place(&self, name: &str) -> Result<Option<usize>, Damaged> {
        Ok(self.get(name)?.map(|number: NonZeroUsize| number.get() - 1))
    }

    /// Adds a parameter if it has a value, which must need no escaping.
    pub fn with(self, name: &str, value: Option<impl Display>) -> Self {
        let separator = if self.0.is_empty() { "" } else { "&" };
        match value {
            Some(value) => Self(format!("{}{separator}{name}={value}", self.0)),
            None => self,
        }
    }

    pub fn with_place(self, name: &str, place: Option<usize>) -> Self {
        self.with(name, place.map(|place| place.saturating_add(1)))
    }

    /// The same, for a list that opens at its first place.
    pub fn with_later_place(self, name: &str, place: usize) -> Self {
        self.with_place(name, (place > 0).then_some(place))
    }
}

/// Refuses a query unless `is_whole`.
pub const fn require(is_whole: bool) -> Result<(), Damaged> {
    if is_whole { Ok(()) } else { Err(Damaged) }
}
