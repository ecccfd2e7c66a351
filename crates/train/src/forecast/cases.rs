//! Games of the level `fast`, and what became of some of their boards.

use std::array::from_fn;

use fastrand::Rng;
use rayon::prelude::*;
use tilemax_engine::internals::NetPlayer;
use tilemax_engine::internals::forecast::{SPANS, Span};
use tilemax_engine::internals::shape::{STAGE_SUM, STAGES, large_tiles};
use tilemax_engine::internals::signs::Setting;
use tilemax_engine::{Board, Effort, Game, Goal, Level, Net, Player, Turn};

use crate::{formation, loose, messy, spawned};

/// The moves after which a made-up board is noted. It soon turns into one of the net's own, so they thin out.
const NOTED: [usize; 7] = [0, 3, 8, 20, 45, 90, 160];
/// So many of those are always followed for the whole horizon.
const FOLLOWED: usize = 5;
/// In the net's own games, a board is noted once in so many moves, by its count of large tiles.
const OWN_GAPS: [usize; 7] = [2000, 2000, 2000, 1000, 200, 40, 15];
/// Of so many runs, one is a whole game.
const RUNS_PER_GAME: u64 = 50;

/// A board, the risk of the move made on it, and whether the game got through each span, where that is known.
#[derive(Clone, Copy)]
pub(crate) struct Case {
    pub board: Board,
    pub risk: f32,
    pub outcomes: [Option<bool>; SPANS],
}

/// What some runs showed.
pub(crate) struct Observed {
    pub cases: Vec<Case>,
    /// The hazard of each stage in whole games.
    pub usual: [f32; STAGES],
}

struct Observer<'a> {
    net: &'a Net,
    player: NetPlayer,
    /// A search as wide as that of a hint would take too long, and this one is nearly as true.
    adviser: NetPlayer,
    rng: Rng,
}

pub(crate) fn observe(net: &Net, runs: u64) -> Observed {
    let player = |effort| NetPlayer::new(net.clone(), effort, Goal::Survive).expect("the efforts are valid");
    let run = |run: u64| {
        let (player, adviser) = (player(Effort::Level(Level::Fast)), player(Effort::Depth(3)));
        let mut observer = Observer { net, player, adviser, rng: Rng::with_seed(run).fork() };
        if run.is_multiple_of(RUNS_PER_GAME) { observer.whole_game() } else { (observer.outing(), None) }
    };
    let (cases, ends): (Vec<_>, Vec<_>) = (0..runs).into_par_iter().map(run).unzip();
    Observed { cases: cases.concat(), usual: usual_hazards(&Vec::from_iter(ends.into_iter().flatten())) }
}

impl Observer<'_> {
    /// The cases, and the stage that the game ended in.
    fn whole_game(&mut self) -> (Vec<Case>, Option<usize>) {
        let mut game = Game::new(self.rng.u64(..));
        game.play_out(&mut self.player);
        let mut rng = self.rng.fork();
        let mut cases = self.cases(&game, |_, board| rng.usize(..OWN_GAPS[large_tiles(board.sum())]) == 0);
        // Many of them share one way to the next tile, which would count as many times.
        cases
            .iter_mut()
            .filter(|_| rng.u8(..10) > 0)
            .for_each(|case| case.outcomes[Span::Onward as usize] = None);
        (cases, Some((Setting::new(self.net, &game.board()).merge / STAGE_SUM - 1) as usize))
    }

    fn outing(&mut self) -> Vec<Case> {
        let rng = &mut self.rng;
        let afterstate = match rng.u8(..10) {
            0..3 => messy::start(rng),
            3 => formation::start(rng),
            _ => loose::start(self.net.weights(), rng),
        };
        let mut game = Game::from_board(spawned(&afterstate, rng), rng.u64(..));
        let Setting { merge, tile, .. } = Setting::new(self.net, &game.board());
        // Hints speak of the worse moves too.
        if let Some(direction) =
            rng.choice(Vec::from_iter(game.board().legal_moves())).filter(|_| rng.u8(..4) == 0)
        {
            game.play(direction);
        }
        // The way to the next tile is long, so only some runs go all of it.
        let last = if rng.u8(..3) == 0 { tile } else { merge };
        while (game.moves() <= Net::HORIZON + NOTED[FOLLOWED - 1] || !has_made(&game.board(), last))
            && self.player.choose(&game.board()).and_then(|direction| game.play(direction)).is_some()
        {
        }
        let mut cases = self.cases(&game, |at, _| NOTED.contains(&at));
        // A run that was to stop early would show the deaths of a span, and none of its survivors.
        for case in &mut cases {
            let setting = Setting::new(self.net, &case.board);
            case.outcomes[Span::Stage as usize].take_if(|_| setting.merge > last);
            case.outcomes[Span::Onward as usize].take_if(|_| setting.tile > last);
        }
        cases.iter_mut().skip(FOLLOWED).for_each(|case| case.outcomes[Span::Horizon as usize] = None);
        cases
    }

    fn cases(&mut self, game: &Game, mut is_noted: impl FnMut(usize, &Board) -> bool) -> Vec<Case> {
        let (end, noted) = (game.board(), game.history().enumerate());
        let case = |(at, (board, turn)): (usize, (Board, Turn))| {
            let Setting { merge, tile, .. } = Setting::new(self.net, &board);
            let has_merged = has_made(&end, merge);
            let onward = (has_merged && tile > merge).then(|| has_made(&end, tile));
            let outcomes = [Some(game.moves() > at + Net::HORIZON), Some(has_merged), onward];
            Some(Case { board, risk: self.adviser.risks(&board)[turn.direction as usize]?, outcomes })
        };
        noted.filter(|(at, (board, _))| is_noted(*at, board)).filter_map(case).collect()
    }
}

/// Whether the large tiles have merged as far as this sum needs, or further.
fn has_made(board: &Board, merge: u32) -> bool {
    board.tiles().into_iter().filter(|&tile| tile >= 1 << merge.trailing_zeros()).sum::<u32>() >= merge
}

/// Few games reach a late stage, so each leans towards all that have as many large tiles.
fn usual_hazards(ends: &[usize]) -> [f32; STAGES] {
    const LEAN: f32 = 200.0;
    let count = |stages: &mut dyn Iterator<Item = usize>| {
        stages.fold([0.0, 0.0], |[deaths, games], stage| {
            let count = |is_so: fn(&usize, &usize) -> bool| {
                ends.iter().filter(|end| is_so(end, &stage)).count() as f32
            };
            [deaths + count(usize::eq), games + count(usize::ge)]
        })
    };
    from_fn(|stage| {
        let [deaths, games] = count(&mut (0..STAGES).filter(|it| it.count_ones() == stage.count_ones()));
        // Where no game got to, none is expected to get through.
        let usual = if games == 0.0 { 0.99 } else { deaths / (games + 1.0) };
        let [deaths, games] = count(&mut [stage].into_iter());
        -(-(deaths + LEAN * usual) / (games + LEAN)).ln_1p()
    })
}
