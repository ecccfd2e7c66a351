//! Settings that are chosen by name.

/// An enum whose variants have names, for display and parsing.
macro_rules! named {
    ($(#[$meta:meta])* $type:ident, $what:literal { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[non_exhaustive]
        pub enum $type { $($(#[$doc])* #[cfg_attr(feature = "typescript", serde(rename = $name))] $variant,)* }

        impl $type {
            /// Every choice.
            pub const ALL: &[$type] = &[$($type::$variant),*];

            /// The name that it displays as and parses from.
            pub const fn name(self) -> &'static str {
                match self { $($type::$variant => $name,)* }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::SettingsError;

            fn from_str(text: &str) -> Result<$type, $crate::SettingsError> {
                let found = $type::ALL.iter().find(|choice| choice.name().eq_ignore_ascii_case(text));
                let choices = [$($name),*].join(", ");
                found.copied().ok_or($crate::SettingsError::Unknown { what: $what, text: text.into(), choices })
            }
        }
    };
}

pub(crate) use named;
