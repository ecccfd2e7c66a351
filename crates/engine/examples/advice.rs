//! How good the net's advice is on people's boards.
//!
//! `cargo run --release -p tilemax-engine --example advice [TAKEOVERS]`

use tilemax_engine::{Board, Effort, Game, Level, Net, Player, PlayerKind, PlayerSettings};

/// Seeds from here on serve nothing else.
const FIRST_SEED: u64 = 7_000_000;

fn player(kind: PlayerKind, level: Level) -> Box<dyn Player> {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort) = (kind, Effort::Level(level));
    settings.build().unwrap()
}

/// Where a player stood so many moves before the end of a game.
fn before_dying(player: &mut dyn Player, seed: u64, moves: usize) -> Board {
    let mut game = Game::new(seed);
    game.play_out(player);
    game.history().nth(game.moves().saturating_sub(moves)).unwrap().0
}

/// Whether a player that takes over gets to `done`. The new tiles are not those of the first game.
fn gets_to(player: &mut dyn Player, board: Board, seed: u64, done: impl Fn(&Game) -> bool) -> bool {
    let mut game = Game::from_board(board, !seed);
    while !done(&game) && player.choose(&game.board()).and_then(|direction| game.play(direction)).is_some() {}
    done(&game)
}

fn survived(game: &Game) -> bool {
    game.moves() > Net::HORIZON
}

fn share(hits: usize, count: usize) -> String {
    let share = hits as f64 / count as f64;
    format!("{:.1}% ± {:.1}", 100.0 * share, 196.0 * (share * (1.0 - share) / count as f64).sqrt())
}

fn takeovers(seeds: &[u64]) {
    println!(
        "| from | moves before its end | it survives | `instant` survives | `fast` survives | `fast` makes 2048 |"
    );
    for kind in [PlayerKind::Random, PlayerKind::Greedy] {
        for moves in [10, 25, 50] {
            let mut weak = player(kind, Level::Instant);
            let boards: Vec<Board> =
                seeds.iter().map(|&seed| before_dying(&mut *weak, seed, moves)).collect();
            let cell = |kind, level, done: fn(&Game) -> bool| {
                let mut player = player(kind, level);
                let hits = boards
                    .iter()
                    .zip(seeds)
                    .filter(|&(&board, &seed)| gets_to(&mut *player, board, seed, done));
                share(hits.count(), seeds.len())
            };
            let cells = [
                cell(kind, Level::Instant, survived),
                cell(PlayerKind::Net, Level::Instant, survived),
                cell(PlayerKind::Net, Level::Fast, survived),
                cell(PlayerKind::Net, Level::Fast, Game::is_won),
            ];
            println!("| `{kind}` | {moves} | {} |", cells.join(" | "));
        }
    }
}

fn main() {
    let count: u64 =
        std::env::args().nth(1).map_or(1000, |count| count.parse().expect("a number of takeovers"));
    let seeds: Vec<u64> = (FIRST_SEED..FIRST_SEED + count).collect();
    takeovers(&seeds);
}
