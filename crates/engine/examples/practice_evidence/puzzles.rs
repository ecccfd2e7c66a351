//! Whether puzzles are what they claim: other searches agree with the answer, and harder ones are missed more.

use cpu_time::ProcessTime;
use tilemax_engine::practice::{Coach, Difficulty, Puzzle, Rating, Theme};
use tilemax_engine::{Effort, Endgame, Player, PlayerKind, PlayerSettings, classic};

use crate::{FIRST_SEED, Outcome};

/// The solver's own error is about this much.
const LEAST_FALL: f64 = 0.005;

pub fn measure(coach: &Coach, count: u32) -> Outcome {
    let mut players = players()?;
    let mut deeper = player(PlayerKind::Net, 5, classic::Weights::tuned())?;
    let names = Vec::from_iter(players.iter().map(|(name, _)| *name)).join(" | ");
    println!("| band | mean difficulty | CPU a puzzle | depth 5 agrees | the solver agrees | {names} |");
    let mut themes = vec![0; Theme::ALL.len()];
    for (&band, first) in Difficulty::ALL.iter().zip((FIRST_SEED..).step_by(count as usize)) {
        let (aim, clock) = (Rating::default().aim(Some(band)), ProcessTime::now());
        let puzzles = Vec::from_iter((first..first + count).map(|seed| coach.puzzle(None, aim, seed)));
        let milliseconds = clock.elapsed().as_millis() / u128::from(count);
        let mean = puzzles.iter().filter_map(|puzzle| puzzle.difficulty).sum::<u32>() / count;
        let mut agreed = [0; 2];
        for Puzzle { assessment, theme, .. } in &puzzles {
            let (board, answer) = (&assessment.board.try_into()?, assessment.best());
            agreed[0] += u32::from(deeper.choose(board) == Some(answer));
            // Its widest pass takes seconds, and is left out.
            let mut solve = Endgame::new(&PlayerSettings::default(), board)?;
            while solve.work() && solve.progress() < 0.125 {}
            let chances = solve.values(board);
            let is_better = |(_, chance)| Some(chance - LEAST_FALL) > chances.get(answer);
            agreed[1] += u32::from(!chances.iter().any(is_better));
            theme.iter().for_each(|&theme| themes[theme as usize] += 1);
        }
        let solved = players.iter_mut().map(|(_, player)| {
            let solves =
                |it: &&Puzzle| player.choose_on(&it.assessment.board) == Ok(Some(it.assessment.best()));
            format!("{}%", 100 * puzzles.iter().filter(solves).count() / puzzles.len())
        });
        let solved = Vec::from_iter(solved).join(" | ");
        println!("| {band} | {mean} | {milliseconds} ms | {} | {} | {solved} |", agreed[0], agreed[1]);
    }
    println!("{:?}", Vec::from_iter(Theme::ALL.iter().zip(themes)));
    Ok(())
}

/// None of these has a say in a puzzle's difficulty.
fn players() -> Outcome<Vec<(&'static str, Box<dyn Player>)>> {
    let (tuned, untuned) = (classic::Weights::tuned(), classic::Weights::untuned());
    Ok(vec![
        ("random", player(PlayerKind::Random, 0, tuned)?),
        ("untuned classic, depth 0", player(PlayerKind::Classic, 0, untuned)?),
        ("untuned classic, depth 4", player(PlayerKind::Classic, 4, untuned)?),
        ("classic, depth 6", player(PlayerKind::Classic, 6, tuned)?),
    ])
}

fn player(kind: PlayerKind, depth: u8, weights: classic::Weights) -> Outcome<Box<dyn Player>> {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort, settings.classic.weights) = (kind, Effort::Depth(depth), weights);
    Ok(settings.build()?)
}
