//! The parts of `tilemax bench`, which `tilemax compare` shares.

pub mod games;
mod log;
mod referee;
pub mod report;
pub mod stages;
