//! The expectimax bot of the textbooks, and the means to see its working.
//!
//! ```
//! use tilemax_engine::classic::Tree;
//! use tilemax_engine::{Effort, PlayerKind, PlayerSettings};
//!
//! let mut settings = PlayerSettings::default();
//! (settings.kind, settings.effort) = (PlayerKind::Classic, Effort::Depth(4));
//! let board = "2 4 8 16/0 0 4 2/0 0 0 2/0 0 0 0".parse()?;
//! let best = settings.build()?.values(&board).iter().map(|(_, value)| value).reduce(f64::max);
//!
//! let mut tree = Tree::new(&settings, &board)?;
//! let root = tree.root();
//! assert_eq!(Some(root.value), best);
//! let moves = tree.children(&root);
//! let new_tiles = tree.children(&moves[0]);
//! assert_eq!(new_tiles.len(), 2 * moves[0].board.empty_cells().len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod cache;
mod cells;
mod evaluation;
mod features;
mod objective;
mod options;
mod own;
mod player;
mod search;
mod table;
mod tree;
mod weights;
pub(crate) mod weights_file;

pub use batch::Batch;
pub use cells::CellChoice;
pub use features::Feature;
pub use options::Options;
pub use own::OwnPlayer;
pub(crate) use player::ClassicPlayer;
pub use tree::{Node, NodeKind, Step, Tree};
pub use weights::{Term, Weights};
pub use weights_file::WeightsError;
