//! Sets the chances "at your level" beside what players of other kinds then achieve.

use std::error::Error;

use tilemax_engine::{Board, Direction, Game, Goal, Net, Player, Simulation, Skill};

use crate::people;

/// Each kind of player is met this many times, with so many games behind it, and asks about so many boards.
const MEETINGS: u64 = 6;
const GAMES_SHOWN: u64 = 5;
const BOARDS: usize = 3;
/// The games that the player itself plays after each move.
const TRIES: u64 = 300;
/// A difference between two moves that a player would notice.
const CLEAR: f64 = 0.05;

pub fn check() -> Result<(), Box<dyn Error>> {
    println!(
        "| player | skill | stated | made | mean error | clear gaps | right way round | stated gap | true gap |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    let (net, mut random) = (Net::embedded(), fastrand::Rng::with_seed(2048));
    for (name, mut player) in people::all() {
        let (mut skills, mut chances, mut gaps) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..MEETINGS {
            let mut play = || people::play(&mut *player, random.u64(..));
            let records: Vec<_> = (0..GAMES_SHOWN).map(|_| play().record()).collect();
            let skill = Skill::of(&records, &net).ok_or("the games are too short")?;
            skills.push(skill.share());
            for game in [(); BOARDS].map(|()| play()) {
                let board = board_to_ask_about(&game, &mut random);
                let simulation =
                    Simulation::new(&net, skill, &board, Goal::Survive).ok_or("no simulation")?;
                let simulated = simulation.finish();
                let truth =
                    |(direction, stated)| (stated, made(&mut *player, &board, direction, simulated.tile));
                let moves: Vec<(f64, f64)> = simulated.chances.iter().map(truth).collect();
                let pairs = moves.iter().flat_map(|one| moves.iter().map(|it| (one.0 - it.0, one.1 - it.1)));
                gaps.extend(pairs.filter(|&(stated, _)| stated >= CLEAR));
                chances.extend(moves);
            }
        }
        let percent = |pairs: &[(f64, f64)], of: fn(f64, f64) -> f64| {
            100.0 * pairs.iter().map(|&(stated, truth)| of(stated, truth)).sum::<f64>() / pairs.len() as f64
        };
        println!(
            "| {name} | {:.2} | {:.0}% | {:.0}% | {:.0} | {} | {:.0}% | {:.0} | {:.0} |",
            skills.iter().sum::<f64>() / skills.len() as f64,
            percent(&chances, |stated, _| stated),
            percent(&chances, |_, truth| truth),
            percent(&chances, |stated, truth| (stated - truth).abs()),
            gaps.len(),
            percent(&gaps, |_, truth| f64::from(truth > 0.0)),
            percent(&gaps, |stated, _| stated),
            percent(&gaps, |_, truth| truth),
        );
    }
    Ok(())
}

/// A board before 2048 with a choice and at most four free cells, which is when people ask for a hint.
fn board_to_ask_about(game: &Game, random: &mut fastrand::Rng) -> Board {
    let is_hard = |board: &Board| {
        board.max_tile() < 2048 && board.empty_cells().len() <= 4 && board.legal_moves().count() > 1
    };
    let boards: Vec<Board> = game.history().map(|(board, _)| board).filter(is_hard).collect();
    random.choice(boards).unwrap_or(game.record().start)
}

/// The share of its games after a move in which a player makes a tile.
fn made(player: &mut dyn Player, board: &Board, first: Direction, tile: u32) -> f64 {
    let makes = |seed: &u64| {
        let mut game = Game::from_board(*board, *seed);
        let mut next = Some(first);
        while next.and_then(|direction| game.play(direction)).is_some() && game.board().max_tile() < tile {
            next = player.choose(&game.board());
        }
        game.board().max_tile() >= tile
    };
    (0..TRIES).filter(makes).count() as f64 / TRIES as f64
}
