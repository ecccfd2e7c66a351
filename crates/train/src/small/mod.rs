//! Makes the nets of the small boards. 2×4 and 3×3 learn from their exact solutions, and 3×4 from its own play.

mod exact;
mod export;
mod forecast;
mod model;
mod selfplay;

pub use exact::{Optimum, Solved};
pub use selfplay::SmallTrainer;
