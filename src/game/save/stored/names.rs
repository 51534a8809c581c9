//! The names under which choices are stored. Renaming a variant changes none of them.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    engine::Level,
    game::{Ending, MistakeMode, MoveKind, Theme},
};

/// A choice that is stored as its name.
#[derive(Clone, Copy)]
pub struct Named<T>(pub T);

pub trait Name: Copy + 'static {
    const ALL: &[Self];

    fn stored_name(self) -> &'static str;
}

impl<T: Name> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.stored_name())
    }
}

impl<'de, T: Name> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let choice = T::ALL.iter().copied().find(|choice| choice.stored_name() == name);
        choice.map(Self).ok_or_else(|| de::Error::custom("unknown name"))
    }
}

macro_rules! names {
    ($($choice:ident { $($variant:ident: $name:literal),* $(,)? })*) => {$(
        impl Name for $choice {
            const ALL: &[Self] = &[$(Self::$variant),*];

            fn stored_name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    )*};
}

// A record that gains a name needs a new version.
names! {
    Level { Easy: "easy", Medium: "medium", Hard: "hard", Insane: "insane" }
    MistakeMode { Unlimited: "unlimited", Lives: "lives" }
    Theme { System: "system", Light: "light", Dark: "dark", Contrast: "contrast" }
    Ending { Record: "record", Won: "won", Lost: "lost", Abandoned: "abandoned" }
    MoveKind {
        Entry: "entry", Mistake: "mistake", Note: "note", Erase: "erase", Paint: "paint",
        Fill: "fill", Restart: "restart", Advice: "advice", Undo: "undo", Redo: "redo",
        Hint: "hint", Link: "link", Bookmark: "bookmark", Return: "return", Position: "position",
    }
}
