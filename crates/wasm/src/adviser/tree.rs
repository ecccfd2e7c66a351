//! The classic player's search tree.

use serde::Serialize;
use tilemax_engine::classic::{self, Node, NodeKind, Term};
use tilemax_engine::{Effort, PlayerSettings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::evaluation::{Evaluate, Weights, tuned_but};
use crate::js;

/// A board in the classic player's search, with the move or the new tile that led to it.
#[derive(Serialize, Tsify)]
pub struct TreeNode {
    #[serde(flatten)]
    // An interface cannot extend a union, and naming the type makes this an alias.
    #[tsify(type = "Node")]
    node: Node,
    /// At a leaf, the parts of its evaluation, if that is by weights.
    #[serde(skip_serializing_if = "Option::is_none")]
    terms: Option<Vec<Term>>,
}

/// The classic player's search of one board. Nodes are worked out only when they are asked for.
#[wasm_bindgen]
pub struct Tree {
    tree: classic::Tree,
    weights: Option<classic::Weights>,
}

#[wasm_bindgen]
impl Tree {
    /// The weights that the classic player has unless it is given others.
    #[wasm_bindgen(js_name = defaultWeights)]
    pub fn default_weights() -> Result<Ts<Weights>, JsError> {
        Weights::of(&classic::Weights::tuned())
    }

    /// Searches `board` to a depth, which counts layers of both kinds.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &str,
        depth: u8,
        #[wasm_bindgen(unchecked_param_type = "Partial<Weights>")] weights: &JsValue,
    ) -> Result<Tree, JsError> {
        let mut settings = PlayerSettings::default();
        settings.effort = Effort::Depth(depth);
        settings.classic.weights = tuned_but(js::read(weights)?)?;
        Ok(Tree {
            tree: classic::Tree::new(&settings, &board.parse()?)?,
            weights: Some(settings.classic.weights),
        })
    }

    /// The same over an evaluation of one's own.
    #[wasm_bindgen(js_name = withEvaluation)]
    pub fn with_evaluation(board: &str, depth: u8, evaluate: Evaluate) -> Result<Tree, JsError> {
        let mut settings = PlayerSettings::default();
        settings.effort = Effort::Depth(depth);
        let tree = classic::Tree::with_evaluation(&settings, &board.parse()?, evaluate.into_function())?;
        Ok(Tree { tree, weights: None })
    }

    /// The children of the node that `path` leads to, each step an index among children; none past a leaf.
    pub fn children(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number[]")] path: &[usize],
    ) -> Result<Vec<Ts<TreeNode>>, JsError> {
        let root = self.tree.root();
        let node = path.iter().try_fold(root, |node, &index| self.tree.children(&node).get(index).copied());
        let children = node.map(|node| self.tree.children(&node)).unwrap_or_default();
        if let Some(failure) = self.tree.failure() {
            return Err(failure.clone().into());
        }
        let describe = |node: Node| {
            let terms = self
                .weights
                .filter(|_| node.kind == NodeKind::Leaf)
                .map(|weights| weights.terms(&node.board));
            Ok(TreeNode { node, terms }.into_ts()?)
        };
        children.into_iter().map(describe).collect()
    }
}
