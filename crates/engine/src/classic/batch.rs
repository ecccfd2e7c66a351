//! The classic search over an evaluation that takes many boards at once.
//!
//! Expectimax prunes nothing by value, so its leaves are known before their values are. The search runs
//! once to list them, and again when they have values.

use std::collections::HashMap;

use super::ClassicPlayer;
use super::evaluation::{Evaluation, checked};
use super::own::player_over;
use crate::{Board, Effort, PlayerError, PlayerKind, PlayerSettings, SettingsError, Values};

/// All the leaves are held at once, and on an open board two more layers would take gigabytes.
const MAX_DEPTH: u8 = 8;

/// Searches of some boards, whose leaves are evaluated together, as array code or a neural net wants.
/// The values are those of an [`OwnPlayer`](super::OwnPlayer) with the same evaluation.
///
/// ```
/// use tilemax_engine::classic::Batch;
/// use tilemax_engine::{Board, Effort, PlayerSettings};
///
/// let mut settings = PlayerSettings::default();
/// settings.effort = Effort::Depth(0);
/// let mut batch = Batch::new(&settings)?;
/// batch.add(&"2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0".parse()?);
/// let room = |leaf: &Board| leaf.empty_cells().len() as f64;
/// let evaluations: Vec<f64> = batch.leaves().iter().map(room).collect();
/// assert_eq!(batch.finish(&evaluations)?[0].0, [None, Some(15.0), Some(14.0), Some(15.0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Batch {
    player: ClassicPlayer,
    roots: Vec<Board>,
}

impl Batch {
    /// An empty batch, to search as the classic player would. Its effort is a level, or a depth up to 8.
    pub fn new(settings: &PlayerSettings) -> Result<Batch, SettingsError> {
        match settings.effort {
            Effort::Time(_) => Err(SettingsError::TimedBatch),
            Effort::Depth(depth) if depth > MAX_DEPTH => {
                Err(SettingsError::Depth { player: PlayerKind::Classic, depth, min: 0, max: MAX_DEPTH })
            }
            _ => {
                let unknown = Evaluation::Listed { boards: Vec::new(), values: HashMap::new() };
                Ok(Batch { player: player_over(settings, unknown)?, roots: Vec::new() })
            }
        }
    }

    /// Adds a board to search.
    pub fn add(&mut self, board: &Board) {
        self.player.think(board);
        self.roots.push(*board);
    }

    /// The boards to evaluate, each once.
    pub fn leaves(&self) -> &[Board] {
        match self.player.search.own() {
            Some(Evaluation::Listed { boards, .. }) => boards,
            _ => &[],
        }
    }

    /// The values of the moves on each board that was added, from the evaluation of each leaf in order.
    ///
    /// # Panics
    ///
    /// If there are not as many evaluations as leaves.
    pub fn finish(mut self, evaluations: &[f64]) -> Result<Vec<Values>, PlayerError> {
        assert_eq!(evaluations.len(), self.leaves().len(), "each leaf needs one evaluation");
        let values = self.leaves().iter().zip(evaluations);
        let values = values.map(|(leaf, &value)| Ok((*leaf, checked(leaf, value)?)));
        let known = Evaluation::Listed { boards: Vec::new(), values: values.collect::<Result<_, _>>()? };
        self.player.search.evaluate_with(known);
        Ok(self.roots.iter().map(|root| self.player.think(root).0).collect())
    }
}
