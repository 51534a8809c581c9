use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// 64 bits that tell one thing from another. They are written as 16 hex digits, since JavaScript
/// would round so large a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u64);

/// Tells one game from every other on any device, so that each is counted once. It is random.
pub type GameId = Id;

impl Id {
    /// The id that these bytes have in every release.
    pub fn of(bytes: &[u8]) -> Self {
        const CRC: crc::Crc<u64, crc::NoTable> =
            crc::Crc::<u64, crc::NoTable>::new(&crc::CRC_64_XZ);
        Self(CRC.checksum(bytes))
    }

    /// The id that is written so.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no id"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_id_of_a_text_never_changes() {
        assert_eq!(Id::of(b"123456789").to_string(), "995dc9bbdf1939fa");
        assert_eq!(Id::parse("995dc9bbdf1939fa"), Some(Id::of(b"123456789")));
    }
}
