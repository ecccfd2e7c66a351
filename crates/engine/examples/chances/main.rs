//! How true the stated chances are: each is set beside what happens when `fast` plays on.
//!
//! `cargo run --release -p tilemax-engine --example chances SIZE [GAME FILE…]`. The files are people's games, whose
//! boards are tried beside those of simulated players.

mod boards;

use std::collections::BTreeMap;
use std::error::Error;

use tilemax_engine::{Effort, Game, Goal, Grid, Level, Net, Player, PlayerKind, PlayerSettings, Share, Size};

/// Seeds from here on serve nothing else.
const FIRST_SEED: u64 = 9_500_000;
/// The boards of each kind that are played once, to be grouped.
const GROUPED: usize = 2500;
/// The boards of each kind that are judged singly, and the games from each.
const SINGLE: [usize; 2] = [40, 150];
/// The boards that are played to the end of the game, for their points.
const SCORED: usize = 200;
/// The upper ends of the groups of stated chance.
const BINS: [f64; 5] = [0.3, 0.6, 0.8, 0.95, 1.0];

fn player(kind: PlayerKind, effort: Effort) -> Box<dyn Player> {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort, settings.goal) = (kind, effort, Goal::Score);
    settings.build().expect("the settings are valid")
}

struct Check {
    fast: Box<dyn Player>,
    seed: u64,
}

/// The chance of the next tile and of 100 more moves, or whether each came about.
type Figures = [f64; 2];

impl Check {
    /// What is stated for the best move, and the mean outcome of some games that start with it.
    fn try_out(&mut self, adviser: &mut dyn Player, board: &Grid, games: usize) -> [Figures; 2] {
        let advice = adviser.advise_on(board).expect("the net has advice");
        let (best, tile) = (advice.best().expect("the game goes on"), Goal::Score.target(board));
        let mut seen = [0.0; 2];
        for _ in 0..games {
            let mut game = self.new_game(board);
            let outcomes = |game: &Game<Grid>| [game.board().max_tile() >= tile, game.moves() > Net::HORIZON];
            let mut next = Some(best);
            while outcomes(&game) != [true; 2] && next.and_then(|direction| game.play(direction)).is_some() {
                next = self.fast.choose_on(&game.board()).expect("the net has a move");
            }
            seen.iter_mut().zip(outcomes(&game)).for_each(|(sum, it)| *sum += f64::from(it) / games as f64);
        }
        [[advice.chance(best), advice.values.get(best)].map(|it| it.expect("the move is legal")), seen]
    }

    fn new_game(&mut self, board: &Grid) -> Game<Grid> {
        self.seed += 1;
        Game::from_grid(*board, self.seed)
    }

    /// The points stated and the points scored, on average, with the 95% interval of their difference.
    fn points(&mut self, adviser: &mut dyn Player, boards: &[Grid]) -> [f64; 3] {
        let pairs = Vec::from_iter(boards.iter().filter_map(|board| {
            let (advice, mut game) = (adviser.advise_on(board).ok()?, self.new_game(board));
            let before = game.score();
            game.try_play_out(&mut *self.fast).ok()?;
            Some([advice.points(advice.best()?)?, f64::from(game.score() - before)])
        }));
        let mean = |of: &dyn Fn(&[f64; 2]) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
        let variance = mean(&|[a, b]| (a - b).powi(2)) - mean(&|[a, b]| a - b).powi(2);
        [mean(&|pair| pair[0]), mean(&|pair| pair[1]), 1.96 * (variance / pairs.len() as f64).sqrt()]
    }
}

fn print_groups(tries: &[(Grid, [Figures; 2])]) {
    for (figure, name) in ["next tile", "100 moves"].into_iter().enumerate() {
        let mut groups = BTreeMap::<String, [f64; 3]>::new();
        for (board, [stated, seen]) in tries {
            let least = board.size().winning_tile() / if board.size() == Size::STANDARD { 2 } else { 4 };
            let large = board.tiles().into_iter().filter(|&tile| tile >= least).count().clamp(2, 5);
            let bin = BINS[BINS.partition_point(|&end| end < stated[figure])];
            for group in [format!("stated up to {:>3}%", 100.0 * bin), format!("{large} large tiles")] {
                let sums = groups.entry(group).or_default();
                *sums = [sums[0] + 1.0, sums[1] + stated[figure], sums[2] + seen[figure]];
            }
        }
        for (group, [count, stated, seen]) in groups {
            let (stated, seen) = (100.0 * stated / count, Share::new(seen / count, count));
            let (seen, margin) = (100.0 * seen.estimate, 100.0 * seen.margin());
            println!("| {name} | {group} | {count} | {stated:.1}% | {seen:.1}% ± {margin:.1} |");
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let rng = &mut fastrand::Rng::with_seed(FIRST_SEED);
    let size = std::env::args().nth(1).ok_or("give a size, such as 4x4")?.parse()?;
    let people = boards::people(size, std::env::args().skip(2), GROUPED, rng)?;
    let own = boards::own(size, GROUPED, rng);
    let formations = Vec::from_iter(own.iter().map(|board| boards::rearranged(board, rng)));

    let mut check = Check { fast: player(PlayerKind::Net, Effort::Level(Level::Fast)), seed: FIRST_SEED };
    // For thousands of boards, three moves deep stands in for `analyse`, which takes 50 ms each.
    let [mut quick, mut hints] =
        [Effort::Depth(3), Effort::Level(Level::Analyse)].map(|effort| player(PlayerKind::Net, effort));
    for (name, boards) in [("people's", people), ("random formations", formations), ("the net's own", own)] {
        println!("\n{name}\n| figure | group | boards | stated | seen |");
        print_groups(&Vec::from_iter(
            boards.iter().map(|board| (*board, check.try_out(&mut *quick, board, 1))),
        ));

        let [count, games] = SINGLE;
        let singles =
            Vec::from_iter(boards[..count].iter().map(|board| check.try_out(&mut *hints, board, games)));
        let [tile, moves] = [0, 1]
            .map(|at| singles.iter().filter(|[stated, seen]| (stated[at] - seen[at]).abs() <= 0.08).count());
        println!(
            "Of {count} single boards, within 8 points: {tile} for the next tile, {moves} for 100 moves."
        );

        let [stated, scored, margin] = check.points(&mut *quick, &boards[..SCORED]);
        println!("Points: {stated:.0} stated, {scored:.0} ± {margin:.0} scored.");
    }
    Ok(())
}
