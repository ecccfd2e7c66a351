//! How much better one player is than another, and how sure that is.

use tilemax_engine::{Share, t95};

/// The standard deviations on each side of a 95% interval.
const Z95: f64 = 1.959_964;
/// The further ones by which a gap must clear that, to be seen four times in five.
const Z_POWER: f64 = 0.841_621;

/// A later player's figure less the first's.
#[derive(Clone, Copy, Debug)]
pub struct Difference {
    pub mean: f64,
    /// The ends of its 95% interval; `None` for one game.
    pub interval: Option<[f64; 2]>,
    pub games: usize,
    standard_error: f64,
}

impl Difference {
    /// Of scores on the same seeds. The interval is Student's, on the difference in each pair of games.
    pub fn of_scores(first: &[u32], later: &[u32]) -> Difference {
        let gaps = || first.iter().zip(later).map(|(&first, &later)| f64::from(later) - f64::from(first));
        let (games, count) = (first.len(), first.len() as f64);
        let mean = gaps().sum::<f64>() / count;
        let squares: f64 = gaps().map(|gap| (gap - mean).powi(2)).sum();
        let standard_error = (squares / (count - 1.0) / count).sqrt();
        let interval = (games > 1).then(|| [-1.0, 1.0].map(|side| mean + side * t95(games) * standard_error));
        Difference { mean, interval, games, standard_error }
    }

    /// Of two shares. The interval is Newcombe's, which has width even if every try ends alike.
    pub fn of_shares(first: Share, later: Share, tries: usize) -> Difference {
        let mean = later.estimate - first.estimate;
        let below = (later.estimate - later.low).hypot(first.high - first.estimate);
        let above = (later.high - later.estimate).hypot(first.estimate - first.low);
        let standard_error = if mean > 0.0 { below } else { above } / Z95;
        Difference { mean, interval: Some([mean - below, mean + above]), games: tries, standard_error }
    }

    /// The distance to the further end of the interval.
    pub fn ci95(&self) -> Option<f64> {
        self.interval.map(|[low, high]| (self.mean - low).max(high - self.mean))
    }

    /// The games in all that would show a true gap of this size four times in five, to two digits.
    pub fn games_to_show(&self) -> f64 {
        let games = self.games as f64;
        // The last term makes up for Student's wider interval.
        let needed = games * ((Z95 + Z_POWER) * self.standard_error / self.mean).powi(2) + Z95 * Z95 / 2.0;
        let needed = needed.max(games + 1.0);
        let step = 10f64.powf(needed.log10().floor() - 1.0).clamp(1.0, f64::MAX);
        (needed / step).ceil() * step
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use tilemax_engine::{Effort, Game, PlayerKind, PlayerSettings};

    use super::*;

    const SEEDS: u64 = 1000;
    const DRAWS: usize = 4000;

    fn scores(kind: PlayerKind) -> Vec<u32> {
        let mut settings = PlayerSettings::default();
        (settings.kind, settings.effort) = (kind, Effort::Depth(0));
        let mut player = settings.build().unwrap();
        let score = |seed| {
            let mut game = Game::new(seed);
            game.play_out(&mut *player);
            game.score()
        };
        (0..SEEDS).map(score).collect()
    }

    /// Scores shaped like a strong player's: most near a ceiling, and the rest anywhere below.
    fn lopsided(at_ceiling: f64, seed: u64) -> Vec<u32> {
        let mut rng = Rng::with_seed(seed);
        let score = |_| if rng.f64() < at_ceiling { rng.u32(780_000..850_000) } else { rng.u32(..780_000) };
        (0..SEEDS).map(score).collect()
    }

    /// The share of comparisons of so many games, drawn from these, of which something holds.
    fn share_of(first: &[u32], later: &[u32], games: usize, holds: impl Fn([f64; 2]) -> bool) -> f64 {
        let mut rng = Rng::with_seed(1);
        let mut draw = || {
            let pairs = (0..games).map(|_| rng.usize(..first.len())).map(|at| (first[at], later[at]));
            let (first, later): (Vec<u32>, Vec<u32>) = pairs.unzip();
            Difference::of_scores(&first, &later).interval.unwrap()
        };
        (0..DRAWS).filter(|_| holds(draw())).count() as f64 / DRAWS as f64
    }

    #[test]
    fn an_interval_of_scores_holds_the_truth_19_times_in_20() {
        let [random, greedy, classic] =
            [PlayerKind::Random, PlayerKind::Greedy, PlayerKind::Classic].map(scores);
        let pairs = [
            ("greedy less random", &random, &greedy),
            ("classic:0 less greedy", &greedy, &classic),
            ("lopsided", &lopsided(0.6, 1), &lopsided(0.7, 2)),
        ];
        for (name, first, later) in pairs {
            let truth = Difference::of_scores(first, later).mean;
            for (games, least, most) in
                [(5, 0.92, 0.985), (10, 0.93, 0.97), (30, 0.935, 0.965), (100, 0.938, 0.962)]
            {
                let held = share_of(first, later, games, |[low, high]| (low..=high).contains(&truth));
                println!("{name}, {games} games: {held:.3}");
                assert!((least..most).contains(&held), "{name}, {games} games: {held}");
            }
        }
    }

    #[test]
    fn the_games_to_show_a_gap_do_so_four_times_in_five() {
        let (first, later) = (lopsided(0.6, 1), lopsided(0.75, 2));
        let truth = Difference::of_scores(&first, &later);
        // As few games as leave it undecided, with the same gap and spread.
        let few = Difference { games: 10, standard_error: truth.standard_error * 10.0, ..truth };
        let shown = share_of(&first, &later, few.games_to_show() as usize, |[low, _]| low > 0.0);
        println!("{} games: {shown:.3}", few.games_to_show());
        assert!((0.77..0.85).contains(&shown), "{shown}");
    }

    #[test]
    fn an_interval_of_shares_holds_the_truth_19_times_in_20() {
        let mut rng = Rng::with_seed(1);
        for (first, later, tries) in [(0.5, 0.5, 100), (0.85, 0.9, 100), (0.9, 0.98, 30)] {
            let mut share = |chance: f64| {
                let survived = (0..tries).filter(|_| rng.f64() < chance).count();
                Share::new(survived as f64 / tries as f64, tries as f64)
            };
            let intervals =
                (0..DRAWS).filter_map(|_| Difference::of_shares(share(first), share(later), tries).interval);
            let held = intervals.filter(|&[low, high]| (low..=high).contains(&(later - first))).count();
            let held = held as f64 / DRAWS as f64;
            println!("{later} less {first}, {tries} tries: {held:.3}");
            assert!((0.935..0.995).contains(&held), "{held}");
        }
    }
}
