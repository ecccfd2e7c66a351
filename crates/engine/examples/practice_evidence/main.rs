//! Measures practice, for the figures in `docs/practice.md`.
//!
//! Arguments, both optional: a part (`all`, `puzzles`, `chances` or `own`), and the cases for each of its rows.

mod drills;
mod puzzles;

use std::error::Error;

use tilemax_engine::Net;
use tilemax_engine::practice::Coach;

/// Seeds from here on serve nothing else.
const FIRST_SEED: u32 = 9_000_000;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Part = fn(&Coach, u32) -> Outcome;
/// Each with its usual number of cases.
const PARTS: [(&str, Part, u32); 3] =
    [("puzzles", puzzles::measure, 50), ("chances", drills::chances, 100), ("own", drills::own_chances, 50)];

fn main() -> Outcome {
    let argument = |nth| std::env::args().nth(nth);
    let count = argument(2).map(|count| count.parse()).transpose()?;
    let coach = Coach::new(Net::embedded());
    println!("Net {}", Net::embedded().id());
    for (name, measure, usual) in PARTS {
        if argument(1).is_none_or(|part| part == "all" || part == name) {
            println!();
            measure(&coach, count.unwrap_or(usual))?;
        }
    }
    Ok(())
}
