//! The search tree, a node at a time. Its values come from the search itself, so they cannot differ.

use serde::Serialize;

use super::ClassicPlayer;
use super::evaluation::Evaluation;
use super::own::player_over;
use super::search::reach_after;
use crate::{Advice, Board, Direction, PlayerError, PlayerSettings, SettingsError, Spawn, Values};

/// The classic player's search of one board. Nodes are worked out only when they are asked for.
pub struct Tree {
    player: ClassicPlayer,
    values: Values,
    root: Node,
}

/// One board in a [`Tree`]. It serialises as in `tilemax solve --explain --json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Node {
    /// What led here from its parent; `None` at the root.
    #[serde(flatten)]
    // JavaScript is never handed the root.
    #[cfg_attr(feature = "typescript", tsify(type = "Step"))]
    pub step: Option<Step>,
    /// How it gets its value.
    pub kind: NodeKind,
    /// Its board.
    pub board: Board,
    /// The layers that the search has left. The root has one more than the search's depth.
    pub depth: u8,
    /// Its value. With the goal `score`, that includes the points of the move that led here.
    pub value: f64,
    #[serde(skip)]
    reach: f32,
}

/// How a node gets its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum NodeKind {
    /// From its best move.
    Player,
    /// From the average over its new tiles, or with minimax the worst.
    Chance,
    /// From its own board: the depth is used up, the game is over, the goal is met, or it is cut off.
    Leaf,
}

/// What leads from a node to a child.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Step {
    /// A move.
    Move {
        /// Its direction.
        #[serde(rename = "move")]
        direction: Direction,
        /// The points that its merges score.
        points: u32,
    },
    /// A new tile.
    Tile {
        /// Its cell, from 0 to 15.
        cell: u8,
        /// 2 or 4.
        tile: u32,
        /// Its probability among its siblings.
        probability: f64,
    },
}

impl Tree {
    /// Searches `board` as the classic player would with these settings, whichever player they name.
    pub fn new(settings: &PlayerSettings, board: &Board) -> Result<Tree, SettingsError> {
        Ok(Tree::by(ClassicPlayer::new(settings.classic, settings.effort, settings.goal)?, board))
    }

    /// The same over an evaluation of your own, as an [`OwnPlayer`](super::OwnPlayer) searches.
    pub fn with_evaluation(
        settings: &PlayerSettings,
        board: &Board,
        evaluate: impl FnMut(&Board) -> f64 + Send + 'static,
    ) -> Result<Tree, SettingsError> {
        Ok(Tree::by(player_over(settings, Evaluation::function(evaluate))?, board))
    }

    fn by(mut player: ClassicPlayer, board: &Board) -> Tree {
        let (values, depth) = player.think(board);
        let (kind, value) = match values.best().and_then(|best| values.get(best)) {
            Some(value) => (NodeKind::Player, value),
            None => (NodeKind::Leaf, player.search.leaf(board)),
        };
        let root = Node { step: None, kind, board: *board, depth: depth + 1, value, reach: 1.0 };
        Tree { player, values, root }
    }

    /// Why the tree's values are worthless, if an evaluation of your own has given a bad one.
    pub fn failure(&self) -> Option<&PlayerError> {
        self.player.search.failure()
    }

    /// The value of each move at the root.
    pub fn values(&self) -> Values {
        self.values
    }

    /// The same values, with what they mean.
    pub fn advice(&self) -> Advice {
        Advice::new(self.values, self.player.meaning(&self.root.board))
    }

    /// The board that was searched.
    pub fn root(&self) -> Node {
        self.root
    }

    /// The children of one of this tree's nodes: moves in direction order, or new tiles by cell, 2 first.
    pub fn children(&mut self, node: &Node) -> Vec<Node> {
        match node.kind {
            NodeKind::Player => self.moves(node),
            NodeKind::Chance => self.new_tiles(node),
            NodeKind::Leaf => Vec::new(),
        }
    }

    fn moves(&mut self, parent: &Node) -> Vec<Node> {
        let (search, depth, reach) = (&mut self.player.search, parent.depth.saturating_sub(1), parent.reach);
        let child = |direction| {
            let crate::Slide { board, points } = parent.board.slide(direction)?;
            let is_leaf = search.ends_at(&board, depth) || search.is_unlikely(reach);
            let kind = if is_leaf { NodeKind::Leaf } else { NodeKind::Chance };
            let value = search.move_value(&parent.board, &board, depth, reach);
            Some(Node { step: Some(Step::Move { direction, points }), kind, board, depth, value, reach })
        };
        Direction::ALL.into_iter().filter_map(child).collect()
    }

    fn new_tiles(&mut self, parent: &Node) -> Vec<Node> {
        let (search, depth) = (&mut self.player.search, parent.depth.saturating_sub(1));
        let (cells, count) = search.cells(&parent.board);
        let child = |spawn: Spawn| {
            let board = parent.board.with(spawn.cell.into(), spawn.exponent());
            let probability = Spawn::chance(spawn.four) / count as f64;
            let step = Step::Tile { cell: spawn.cell, tile: 1 << spawn.exponent(), probability };
            let is_leaf = search.ends_at(&board, depth) || board.is_over();
            let kind = if is_leaf { NodeKind::Leaf } else { NodeKind::Player };
            let reach = reach_after(parent.reach, spawn.four, count);
            Node {
                step: Some(step),
                kind,
                board,
                depth,
                value: search.player_node(&board, depth, reach),
                reach,
            }
        };
        cells.flat_map(|cell| [false, true].map(|four| Spawn { cell: cell as u8, four })).map(child).collect()
    }
}
