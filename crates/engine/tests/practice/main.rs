//! Practice. No test depends on which puzzle a seed gives, as that changes with the net.

mod cards;
mod drills;
mod puzzles;

use tilemax_engine::Net;
use tilemax_engine::practice::Coach;

fn coach() -> Coach {
    Coach::new(Net::embedded())
}
