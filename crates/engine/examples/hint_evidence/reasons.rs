//! A reason is true by its making. This asks whether it is to the point: does the net agree with it?

use std::collections::BTreeMap;
use std::error::Error;

use tilemax_engine::{Board, Direction, Game, Hint, Language, PlayerKind, Reason, Record, Standing};

use crate::people;

const GAMES: u64 = 4;
/// Two moves are not close if one is this many times as risky.
const APART: f64 = 1.15;

#[derive(Default)]
struct Tally {
    /// The pairs of moves that it could be said of, and those that the net ranks the same way.
    said: u32,
    agreed: u32,
}

pub fn tally() -> Result<(), Box<dyn Error>> {
    let mut adviser = people::built_in(PlayerKind::Net, 2);
    let mut tallies = BTreeMap::<String, Tally>::new();
    let (mut boards, mut explained, mut errors, mut explained_errors) = (0, 0, 0, 0);
    for (_, mut player) in people::all() {
        for game in (0..GAMES).map(|seed| people::play(&mut *player, seed)) {
            for (board, turn) in game.history() {
                let hint = Hint::new(&board, adviser.advise(&board)?);
                boards += 1;
                explained += u32::from(hint.advice.best().and_then(|best| hint.reason(best)).is_some());
                if !matches!(hint.advice.standing(turn.direction), Some(Standing::Best | Standing::Good)) {
                    errors += 1;
                    explained_errors += u32::from(hint.reason(turn.direction).is_some());
                }
                for (reason, agrees) in reasons_that_matter(&hint) {
                    let tally = tallies.entry(pattern(&reason)).or_default();
                    (tally.said, tally.agreed) = (tally.said + 1, tally.agreed + u32::from(agrees));
                }
            }
        }
    }
    println!("| reason | pairs of moves | the net agrees |\n|---|--:|--:|");
    for (pattern, Tally { said, agreed }) in &tallies {
        println!("| {pattern} | {said} | {}% |", 100 * agreed / said);
    }
    let [said, agreed] =
        tallies.values().fold([0, 0], |[said, agreed], it| [said + it.said, agreed + it.agreed]);
    println!("| all | {said} | {}% |\n", 100 * agreed / said);
    println!("The best move has a reason on {}% of {boards} boards.", 100 * explained / boards);
    println!(
        "Of {errors} moves graded an inaccuracy or worse, {}% have one.",
        100 * explained_errors / errors
    );
    Ok(())
}

/// The reason each way between two moves that are not close, and whether it favours the better one.
///
/// Where a move risks the game or the corner, nothing else matters much, so lesser reasons are not counted there.
fn reasons_that_matter(hint: &Hint) -> Vec<(Reason, bool)> {
    let is_grave = |reason: &Reason| matches!(reason.topic(), Some("rushing" | "corner" | "wandering"));
    let mut reasons = Vec::new();
    for (better, value) in hint.advice.values.iter() {
        for (worse, _) in hint.advice.values.iter().filter(|(_, it)| 1.0 - it > APART * (1.0 - value)) {
            let each_way = [(better, worse, true), (worse, better, false)];
            let found = each_way
                .map(|(one, other, agrees)| Some((Reason::between(&hint.board, one, other)?, agrees)));
            let has_grave = found.iter().flatten().any(|(reason, _)| is_grave(reason));
            reasons.extend(found.into_iter().flatten().filter(|(reason, _)| is_grave(reason) == has_grave));
        }
    }
    reasons
}

/// A reason's first clause, without its moves, sides and numbers.
fn pattern(reason: &Reason) -> String {
    let sentence = reason.describe(Language::English).to_lowercase();
    let blank = |word: &str| {
        match word.trim_end_matches(',') {
            "up" if ["lines up", "lined up", "sets up"].iter().any(|it| sentence.contains(it)) => "up",
            "up" | "right" | "down" | "left" | "top" | "bottom" | "row" | "column" => "",
            _ if word.contains(|letter: char| letter.is_ascii_digit()) => "N",
            _ => word,
        }
        .to_owned()
    };
    let words = sentence.split(';').next().unwrap_or_default().split(' ').skip(1).map(blank);
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn read(record: &Record) -> Result<(), Box<dyn Error>> {
    let mut adviser = people::built_in(PlayerKind::Net, 3);
    for (board, turn) in Game::from_record(record, 0)?.history() {
        print_hint(&board, &Hint::new(&board, adviser.advise(&board)?), turn.direction);
    }
    Ok(())
}

fn print_hint(board: &Board, hint: &Hint, played: Direction) {
    println!("{}, played {played}\n{board}", board.code());
    for direction in board.legal_moves() {
        let label = hint.label(direction, Language::English).unwrap_or_default();
        let reason = hint.reason(direction).map(|reason| reason.describe(Language::English));
        println!("  {direction:<6}{label:<11}{}", reason.unwrap_or_default());
    }
    println!();
}
