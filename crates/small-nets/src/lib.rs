//! The files of the small boards' nets. They have a crate of their own, as the engine's is nearly as large as a
//! registry takes.

/// The nets of 2×4, 3×3 and 3×4.
pub static FILES: [&[u8]; 3] =
    [include_bytes!("../2x4.net"), include_bytes!("../3x3.net"), include_bytes!("../3x4.net")];
