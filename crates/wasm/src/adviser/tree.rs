//! The classic player's search tree.

use std::collections::BTreeMap;

use serde::Serialize;
use tilemax_engine::classic::{self, Feature, Node, NodeKind, Term};
use tilemax_engine::{Effort, PlayerSettings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::js;

/// The weight of each feature.
#[derive(Serialize, Tsify)]
#[tsify(type = "Record<Feature, number>")]
pub struct Weights(BTreeMap<&'static str, f64>);

/// A board in the classic player's search, with the move or the new tile that led to it.
#[derive(Serialize, Tsify)]
pub struct TreeNode {
    #[serde(flatten)]
    // An interface cannot extend a union, and naming the type makes this an alias.
    #[tsify(type = "Node")]
    node: Node,
    /// At a leaf, the parts of its evaluation.
    #[serde(skip_serializing_if = "Option::is_none")]
    terms: Option<Vec<Term>>,
}

/// The classic player's search of one board. Nodes are worked out only when they are asked for.
#[wasm_bindgen]
pub struct Tree {
    tree: classic::Tree,
    weights: classic::Weights,
}

#[wasm_bindgen]
impl Tree {
    /// The weights that the classic player has unless it is given others.
    #[wasm_bindgen(js_name = defaultWeights)]
    pub fn default_weights() -> Result<Ts<Weights>, JsError> {
        let tuned = classic::Weights::tuned();
        Ok(Weights(Feature::ALL.iter().map(|&feature| (feature.name(), tuned.get(feature))).collect())
            .into_ts()?)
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
        for (feature, weight) in js::read::<BTreeMap<String, f64>>(weights)? {
            settings.classic.weights.set(feature.parse()?, weight)?;
        }
        Ok(Tree { tree: classic::Tree::new(&settings, &board.parse()?)?, weights: settings.classic.weights })
    }

    /// The children of the node that `path` leads to, each step an index among children; none past a leaf.
    pub fn children(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number[]")] path: &[usize],
    ) -> Result<Vec<Ts<TreeNode>>, JsError> {
        let root = self.tree.root();
        let node = path.iter().try_fold(root, |node, &index| self.tree.children(&node).get(index).copied());
        let children = node.map(|node| self.tree.children(&node)).unwrap_or_default();
        let describe = |node: Node| {
            let terms = (node.kind == NodeKind::Leaf).then(|| self.weights.terms(&node.board));
            Ok(TreeNode { node, terms }.into_ts()?)
        };
        children.into_iter().map(describe).collect()
    }
}
