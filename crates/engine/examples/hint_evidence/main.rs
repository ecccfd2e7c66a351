//! Checks what hints say against simulated players: `hint_evidence reasons` or `hint_evidence level`.
//!
//! `hint_evidence read FILE` prints the hint for every move of a game record, to be read as a player would.

mod level;
mod people;
mod reasons;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["reasons"] => reasons::tally(),
        ["level"] => level::check(),
        ["read", file] => reasons::read(&tilemax_engine::Record::from_json(&std::fs::read_to_string(file)?)?),
        _ => Err("give one of: reasons, level, read FILE".into()),
    }
}
