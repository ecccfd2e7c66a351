//! A worker's share of a round of self-play: some of its long sweep, and short outings from strange boards.

use fastrand::Rng;
use tilemax_engine::Board;
use tilemax_engine::internals::Backend;
use tilemax_engine::internals::order::Order;
use tilemax_engine::internals::shape::stage;
use tilemax_engine::internals::weights::Weights;

use crate::backup::{Nudge, Trace};
use crate::formation;
use crate::model::Sample;
use crate::sweep::{Round, Sweep};
use crate::{loose, messy};

/// The layers that are played before their targets are worked out.
const WINDOW: usize = 32;
/// The chance that an outing goes on for one more window.
const PERSISTENCE: f32 = 0.67;

/// A kind of short sweep from boards that the net's own games never reach.
struct Outing {
    start: fn(&Weights, &mut Rng) -> Board,
    /// Its samples, for each one from whole games.
    share: f32,
    /// The afterstates followed in each layer.
    population: f32,
}

/// A sweep through whole games, and what it gave in the last round.
pub(crate) struct Worker {
    rng: Rng,
    tidy: Sweep,
    strange: Sweep,
    traces: [Trace; WINDOW],
    /// The samples that are still owed from each kind of outing.
    owed: [f32; 2],
    pub samples: Vec<Sample>,
    pub nudges: Vec<Nudge>,
}

impl Worker {
    pub fn new(rng: Rng) -> Worker {
        let (traces, owed, samples, nudges) = Default::default();
        Worker { rng, tidy: Sweep::new(), strange: Sweep::new(), traces, owed, samples, nudges }
    }

    /// Makes about as many samples as any other worker, wherever in the game it is.
    pub fn play(&mut self, round: &Round) {
        while self.samples.len() < round.schedule.quota {
            if self.tidy.has_won() {
                self.tidy.restart(formation::laid_out(0, formation::SNAKE, &mut self.rng), round.weights);
            } else if !self.tidy.renew() {
                self.tidy.restart(formation::start(&mut self.rng), round.weights);
            }
            self.play_tidy(round);
        }
        let own = self.samples.len() as f32;
        let outings = [
            Outing { start: |_, rng| messy::start(rng), share: 0.07, population: 2.0 },
            Outing { start: loose::start, share: round.schedule.loose_share, population: 10.0 },
        ];
        for (at, Outing { start, share, population }) in outings.into_iter().enumerate() {
            self.owed[at] += share * own;
            while self.owed[at] > 0.0 {
                let before = self.samples.len();
                self.strange.restart(start(round.weights, &mut self.rng), round.weights);
                self.play_outing(round, population);
                self.owed[at] -= (self.samples.len() - before) as f32;
            }
        }
    }

    fn play_tidy(&mut self, round: &Round) {
        for trace in &mut self.traces {
            let sum = self.tidy.sum();
            self.tidy.advance(round, round.schedule.population(sum), trace, &mut self.rng);
            if stage(self.tidy.sum()) != stage(sum) {
                // A population outlives any disorder, so it could spend a whole game where no good player goes.
                match self.tidy.draw(&mut self.rng) {
                    Some(entry) if Order::LARGE.disorder(&Backend::fastest().view(&entry)) == 0.0 => {}
                    _ if self.rng.f32() < round.schedule.tolerance => {}
                    _ => self.tidy.end(),
                }
            }
        }
        back_up(&mut self.traces, round, true, &mut self.samples, |nudge| self.nudges.push(nudge));
    }

    /// Plays on until the board is most likely tidy again, and now and then for far longer.
    fn play_outing(&mut self, round: &Round, population: f32) {
        loop {
            for trace in &mut self.traces {
                self.strange.advance(round, population, trace, &mut self.rng);
            }
            back_up(&mut self.traces, round, false, &mut self.samples, drop);
            if self.rng.f32() > PERSISTENCE || !self.strange.renew() {
                break;
            }
        }
    }
}

fn back_up(
    traces: &mut [Trace],
    round: &Round,
    is_own: bool,
    samples: &mut Vec<Sample>,
    mut note: impl FnMut(Nudge),
) {
    for layer in (0..traces.len()).rev() {
        let (until, later) = traces.split_at_mut(layer + 1);
        note(until[layer].back_up(later, round, is_own, samples));
    }
}
