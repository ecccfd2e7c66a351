//! How often each way of playing makes the next tile from some boards, beside what the endgame solver says.
//!
//! `cargo run --release -p tilemax-engine --example endgames [BOARD…]`. Each board's next large merge must make
//! its largest tile.

use std::error::Error;

use cpu_time::ProcessTime;
use tilemax_engine::{Board, Direction, Effort, Endgame, Game, Goal, Language, Level, PlayerSettings, Share};

/// A snake, a 2×3 block, tiles out of order, and the largest tile off its corner.
const BOARDS: [&str; 6] = [
    "edcb368a21540012",
    "edb3ca8126521000",
    "cebd48a325210010",
    "2edb19ca03610012",
    "dca2b98136210010",
    "2dbc4a9313610001",
];
const GAMES: u64 = 4000;
/// Seeds from here on serve nothing else.
const FIRST_SEED: u64 = 8_000_000;

fn share_made(board: &Board, tile: u32, mut choose: impl FnMut(&Board) -> Option<Direction>) -> String {
    let made = (FIRST_SEED..FIRST_SEED + GAMES).filter(|&seed| {
        let mut game = Game::from_board(*board, seed);
        while game.board().max_tile() < tile && choose(&game.board()).and_then(|to| game.play(to)).is_some() {
        }
        game.board().max_tile() >= tile
    });
    Language::English.interval(Share::new(made.count() as f64 / GAMES as f64, GAMES as f64))
}

fn main() -> Result<(), Box<dyn Error>> {
    let given = Vec::from_iter(std::env::args().skip(1));
    println!("| board | tile | `instant` | `fast` | the solver's moves | its stated chance | its CPU |");
    for code in if given.is_empty() { BOARDS.map(String::from).to_vec() } else { given } {
        let (board, mut settings) = (code.parse()?, PlayerSettings::default());
        let mut endgame = Endgame::new(&settings, &board)?;
        let (clock, tile) = (ProcessTime::now(), endgame.tile());
        while endgame.work() {}
        let seconds = clock.elapsed().as_secs_f64();
        let stated = 100.0 * endgame.advice().values.iter().map(|(_, chance)| chance).fold(0.0, f64::max);
        let solver = share_made(&board, tile, |board| endgame.values(board).best());
        print!("| `{code}` | {tile} ");
        for level in [Level::Instant, Level::Fast] {
            (settings.effort, settings.goal) = (Effort::Level(level), Goal::Tile(tile));
            let mut player = settings.build()?;
            print!("| {} ", share_made(&board, tile, |board| player.choose(board)));
        }
        println!("| {solver} | {stated:.1}% | {seconds:.1} s |");
    }
    Ok(())
}
