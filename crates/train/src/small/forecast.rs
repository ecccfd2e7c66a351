//! Fits a small net's forecast to what happens when the level `fast` plays on.

use bytemuck::Zeroable;
use fastrand::Rng;
use rayon::prelude::*;
use tilemax_engine::internals::forecast::Forecast;
use tilemax_engine::internals::small::shape::Shape;
use tilemax_engine::internals::{Forecaster, JAM_MOVES, NetPlayer};
use tilemax_engine::{Effort, Game, Goal, Grid, Level, Net, Player, SmallNet};

use crate::forecast::{Example, descend};

const LEGAL: &str = "the move was played";
const OUTINGS_PER_GAME: u64 = 10;
/// The share of a steered net's outings that start in another formation.
const RELAID_SHARE: f32 = 0.5;
/// In a whole game, a board is noted once in so many moves.
const GAP: usize = 12;
/// The moves after which a board of an outing is noted. It soon turns into one of the net's own, so they thin out.
const NOTED: [usize; 5] = [0, 2, 6, 15, 40];

struct Observer<'a> {
    net: &'a SmallNet,
    player: NetPlayer<SmallNet>,
    /// A search as wide as that of a hint would take too long, and this one is nearly as true.
    adviser: NetPlayer<SmallNet>,
    rng: Rng,
}

pub(super) fn fit(net: &SmallNet, games: u64) -> Forecast {
    let run = |run: u64| {
        let (player, adviser) = (player(net, Effort::Level(Level::Fast)), player(net, Effort::Depth(4)));
        let mut observer = Observer { net, player, adviser, rng: Rng::with_seed(run).fork() };
        if run < games { observer.whole_game() } else { (observer.outing(), None) }
    };
    let (examples, tiles): (Vec<_>, Vec<_>) =
        (0..games * (1 + OUTINGS_PER_GAME)).into_par_iter().map(run).unzip();
    let reached = |tile: u64| tiles.iter().flatten().filter(|&&it| u64::from(it) >= tile).count() as f32;
    let usual = std::array::from_fn(|exponent| match exponent {
        ..32 => ((reached(1 << exponent) + 0.2) / (reached(2 << exponent) + 0.1)).ln(),
        _ => 0.0,
    });
    descend(Forecast { usual, ..Forecast::zeroed() }, &Vec::from_iter(examples.into_iter().flatten()))
}

fn player(net: &SmallNet, effort: Effort) -> NetPlayer<SmallNet> {
    NetPlayer::new(net.clone(), effort, Goal::Survive).expect("the efforts are valid")
}

/// The same tiles, roughly from the largest down, along the rows or the columns of the board.
fn relaid(grid: &Grid, rng: &mut Rng) -> Grid {
    let (size, by_rows, winds, noise) = (grid.size(), rng.u8(..4) > 0, rng.bool(), 6.0 * rng.f32());
    let mut tiles =
        Vec::from_iter(grid.exponents().iter().map(|&it| (f32::from(it) + noise * rng.f32(), it)));
    tiles.sort_by(|a, b| b.0.total_cmp(&a.0));
    let tile_at = |cell: usize| {
        let (row, column) = (cell / size.columns(), cell % size.columns());
        let (line, along, length) =
            if by_rows { (row, column, size.columns()) } else { (column, row, size.rows()) };
        tiles[line * length + if winds && line % 2 == 1 { length - 1 - along } else { along }].1
    };
    Grid::from_exponents(size, &Vec::from_iter((0..size.cells()).map(tile_at)))
        .expect("the tiles are the same")
}

impl Observer<'_> {
    /// The examples, and the largest tile.
    fn whole_game(&mut self) -> (Vec<Example>, Option<u32>) {
        let mut game = Game::of_size(self.net.size(), self.rng.u64(..));
        self.play(&mut game, |_| false);
        let mut rng = self.rng.fork();
        (self.examples(&game, true, |_| rng.usize(..GAP) == 0), Some(game.board().max_tile()))
    }

    /// A game from a board that a fallible player has come to, most often shortly before it lost.
    fn outing(&mut self) -> Vec<Example> {
        let (rng, mut instant) = (&mut self.rng, player(self.net, Effort::Level(Level::Instant)));
        let (mut game, slips) = (Game::of_size(self.net.size(), rng.u64(..)), rng.f32().powi(4));
        let any = |grid: Grid, rng: &mut Rng| rng.choice(Vec::from_iter(grid.legal_moves()));
        while let Some(direction) = match rng.f32() < slips {
            true => any(game.board(), rng),
            false => instant.choose_on(&game.board()).ok().flatten(),
        } {
            game.play(direction);
        }
        let back = (game.moves() as f32).powf(rng.f32()) as usize;
        let (start, _) = game.history().nth_back(back.saturating_sub(1)).expect("a game has a move");
        let is_relaid = Shape::new(*self.net.inlay()).is_steered() && rng.f32() < RELAID_SHARE;
        let start = if is_relaid { relaid(&start, rng) } else { start };
        let mut game = Game::from_grid(start, rng.u64(..));
        // Hints speak of the worse moves too.
        any(start, rng).filter(|_| rng.u8(..4) == 0).and_then(|direction| game.play(direction));
        // The way to the end of a game is long, so only some outings go all of it.
        let (is_whole, last) = (rng.u8(..5) == 0, NOTED[NOTED.len() - 1]);
        self.play(&mut game, |game| {
            let passed =
                game.history().nth(last).is_some_and(|(then, _)| game.board().max_tile() > then.max_tile());
            !is_whole && passed && game.moves() > last + Net::HORIZON
        });
        self.examples(&game, is_whole, |at| NOTED.contains(&at))
    }

    fn play(&mut self, game: &mut Game<Grid>, is_enough: impl Fn(&Game<Grid>) -> bool) {
        while !is_enough(game) && game.play_turn(&mut self.player).is_ok_and(|outcome| outcome.is_some()) {}
    }

    fn examples(
        &mut self,
        game: &Game<Grid>,
        is_whole: bool,
        mut is_noted: impl FnMut(usize) -> bool,
    ) -> Vec<Example> {
        let (mut examples, mut points_left) = (Vec::new(), game.score());
        for (at, (grid, turn)) in game.history().enumerate() {
            let slide = grid.slide(turn.direction).expect(LEGAL);
            if is_noted(at) {
                let board = self.net.inlay().board(&grid);
                let (setting, risks) = (self.net.setting(&board), self.adviser.risks(&board));
                let outcomes = [
                    Some(f64::from(game.moves() > at + Net::HORIZON)),
                    Some(f64::from(game.board().max_tile() >= setting.tile)),
                    is_whole.then(|| f64::from(points_left) / self.net.points_within_reach(&board)),
                ];
                // The forecast speaks only of the games that get past any jam.
                let (death, rest) = setting.split(
                    &slide.board,
                    risks[turn.direction as usize].expect(LEGAL),
                    JAM_MOVES,
                    None,
                );
                let outcomes =
                    outcomes.map(|outcome| outcome.filter(|_| death < 0.5).map(|it| it / (1.0 - death)));
                examples.push(Example { signs: setting.signs, terms: setting.terms(rest), outcomes });
            }
            points_left -= slide.points;
        }
        examples
    }
}
