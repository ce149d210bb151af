//! Closed sets of the game's words, each with a stored key and a label for the screen.

/// A fieldless enum whose values can be listed, stored by key and shown by label.
pub trait Word: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &'static [Self];
    const KEYS: &'static [&'static str];

    /// The value's position in `ALL`.
    fn index(self) -> usize;
    fn label(self) -> &'static str;

    fn key(self) -> &'static str {
        Self::KEYS[self.index()]
    }

    fn from_key(key: &str) -> Option<Self> {
        Self::ALL.get(Self::KEYS.iter().position(|known| *known == key)?).copied()
    }
}

/// Reads one of `keys`. All words share this one reader, which keeps the download small.
pub fn read_key<'de, D: serde::Deserializer<'de>>(
    from: D,
    keys: &'static [&'static str],
) -> Result<usize, D::Error> {
    let key = <String as serde::Deserialize>::deserialize(from)?;
    keys.iter().position(|known| *known == key).ok_or_else(|| serde::de::Error::unknown_variant(&key, keys))
}

/// Declares a [`Word`]: `Variant = "stored-key", "Label";`. Keys are part of the save format.
#[macro_export]
macro_rules! words {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $key:literal, $label:literal;)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$meta])*
        $visibility enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $crate::rules::vocabulary::Word for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const KEYS: &'static [&'static str] = &[$($key),+];

            fn index(self) -> usize {
                self as usize
            }

            fn label(self) -> &'static str {
                [$($label),+][self as usize]
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str($crate::rules::vocabulary::Word::key(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                use $crate::rules::vocabulary::{Word, read_key};
                read_key(from, Self::KEYS).map(|index| Self::ALL[index])
            }
        }
    };
}

/// For `skip_serializing_if`: a default value is left out of the save.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
