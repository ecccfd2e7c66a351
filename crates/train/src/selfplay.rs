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
use crate::recipe::stake;
use crate::strays::{Strays, is_stray};
use crate::sweep::{Round, Sweep};
use crate::{loose, messy};

/// The layers that are played before their targets are worked out.
const WINDOW: usize = 32;

/// A kind of short sweep, from boards that the net's own games reach seldom or never.
struct Outing {
    start: fn(&Strays, &Weights, &mut Rng) -> Option<Board>,
    /// Whether it goes on for one more window.
    goes_on: fn(&Sweep, &mut Rng) -> bool,
    /// Its samples, for each one from whole games.
    share: f32,
    /// The afterstates followed in each layer.
    population: f32,
}

/// Until the board is most likely tidy again, and now and then for far longer.
fn for_a_while(_: &Sweep, rng: &mut Rng) -> bool {
    rng.f32() < 0.67
}

/// A stray can take hundreds of moves to get back, and most of its risk lies that far on.
fn while_astray(sweep: &Sweep, rng: &mut Rng) -> bool {
    rng.f32() < 0.9 && sweep.draw(rng).is_some_and(|board| is_stray(&board))
}

/// A sweep through whole games, and what it gave in the last round.
pub(crate) struct Worker {
    rng: Rng,
    tidy: Sweep,
    strange: Sweep,
    traces: [Trace; WINDOW],
    /// The samples that are still owed from each kind of outing.
    owed: [f32; 3],
    strays: Strays,
    pub samples: Vec<Sample>,
    pub nudges: Vec<Nudge>,
}

impl Worker {
    pub fn new(rng: Rng) -> Worker {
        let (traces, owed, strays, samples, nudges) = Default::default();
        Worker { rng, tidy: Sweep::new(), strange: Sweep::new(), traces, owed, strays, samples, nudges }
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
        let (own, share) = (self.samples.len() as f32, round.schedule.outing_share);
        let outings = [
            Outing {
                start: |_, _, rng| Some(messy::start(rng)),
                goes_on: for_a_while,
                share: 0.07,
                population: 2.0,
            },
            Outing {
                start: |_, weights, rng| Some(loose::start(weights, rng)),
                goes_on: for_a_while,
                share,
                population: 10.0,
            },
            Outing {
                start: |strays, _, rng| strays.draw(rng),
                goes_on: while_astray,
                share,
                population: 10.0,
            },
        ];
        for (at, outing) in outings.iter().enumerate() {
            self.owed[at] += outing.share * own;
            while self.owed[at] > 0.0
                && let Some(start) = (outing.start)(&self.strays, round.weights, &mut self.rng)
            {
                let before = self.samples.len();
                self.strange.restart(start, round.weights);
                self.play_outing(round, outing);
                self.owed[at] -= (self.samples.len() - before) as f32;
            }
            // Until a first stray is met, none is owed.
            self.owed[at] = self.owed[at].min(0.0);
        }
    }

    fn play_tidy(&mut self, round: &Round) {
        for trace in &mut self.traces {
            let sum = self.tidy.sum();
            self.tidy.advance(round, round.schedule.population(sum), trace, &mut self.rng);
            self.strays.gather(&trace.followed, stake(sum), &mut self.rng);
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

    fn play_outing(&mut self, round: &Round, outing: &Outing) {
        loop {
            for trace in &mut self.traces {
                self.strange.advance(round, outing.population, trace, &mut self.rng);
            }
            back_up(&mut self.traces, round, false, &mut self.samples, drop);
            if !self.strange.renew() || !(outing.goes_on)(&self.strange, &mut self.rng) {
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
