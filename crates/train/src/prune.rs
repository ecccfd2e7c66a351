//! Drops the hashed rows that a net file would have no room for, while there is still time to learn without them.
//!
//! A training spreads what it knows of a rare board over many rare rows. An export alone would lose all of that, but
//! after a pruning the rows that are left take it over.

use tilemax_engine::internals::shape::{HASHED_KEYS, KEYS, OUTLINE_KEYS, SLICE_KEYS, STAGE_KEYS, WALL_KEYS};

use crate::export::NET_BYTES;
use crate::model::FloatRow;
use crate::trainer::Trainer;

/// The share of its budget after which a training is pruned.
const PROGRESS: f64 = 0.5;
/// With fewer samples than this still to come, it would not be worth its time.
const LEAST_SAMPLES: u64 = 500_000_000;
/// The rows that are left will grow, so they get less than the whole file.
const BYTES: usize = NET_BYTES / 100 * 85;

impl Trainer {
    pub(crate) fn prune_if_due(&mut self) {
        let progress = self.progress();
        if !self.state.is_pruned
            && progress >= PROGRESS
            && self.state.spent.samples as f64 * (1.0 - progress) / progress >= LEAST_SAMPLES as f64
        {
            self.prune(BYTES);
        }
    }

    /// Forgets the hashed rows that a file of this size would drop. From then on, one without visits is not learnt.
    fn prune(&mut self, max_bytes: usize) {
        let mut is_kept = vec![false; KEYS];
        self.round_to_fit(&self.sensitivity(), max_bytes).rows.iter().for_each(|row| is_kept[row.key] = true);
        let hashed = (HASHED_KEYS..STAGE_KEYS).chain(OUTLINE_KEYS..WALL_KEYS).chain(SLICE_KEYS..KEYS);
        let learnt = &mut self.model.learnt;
        for key in hashed.filter(|&key| !is_kept[key]) {
            (learnt.rows[key], learnt.visits[key]) = (FloatRow::ZERO, 0);
        }
        learnt.stale[0].fill(u64::MAX);
        self.model.refresh();
        self.state.is_pruned = true;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{Budget, Recipe};

    #[test]
    fn pruned_rows_stay_away_and_the_rest_learn_on() {
        let mut trainer = Trainer::new(Recipe::new(Budget::Samples(50_000), 1));
        let slices = |trainer: &Trainer| {
            let learnt = &trainer.model.learnt;
            let used = (SLICE_KEYS..KEYS).filter(|&key| learnt.rows[key].0 != FloatRow::ZERO.0);
            used.map(|key| (key, learnt.rows[key].0)).unzip::<_, _, Vec<_>, Vec<_>>()
        };
        trainer.train(Duration::MAX);
        let (all, _) = slices(&trainer);
        trainer.prune(110_000);
        let (kept, rows) = slices(&trainer);
        assert!((1..all.len() / 2).contains(&kept.len()), "{} of {}", kept.len(), all.len());

        trainer.state.recipe.budget = Budget::Samples(100_000);
        trainer.train(Duration::MAX);
        let (later, later_rows) = slices(&trainer);
        assert!(later == kept && later_rows != rows);
    }
}
