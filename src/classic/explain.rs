//! `tilemax solve --explain`: the classic player's working, in words or as JSON.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::{Args, value_parser};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use tilemax_engine::classic::{Node, NodeKind, Step, Tree, Weights};
use tilemax_engine::{Advice, Board, Direction, Language, PlayerKind, PlayerSettings, say, words};

use crate::error::bad_input;

#[derive(Args)]
#[command(next_help_heading = "Classic player")]
pub struct ExplainOptions {
    /// Show each move's features, and the search tree
    #[arg(long)]
    explain: bool,
    /// How many layers of the tree to show
    #[arg(long, value_name = "N", default_value_t = 2, requires = "explain", value_parser = value_parser!(u8).range(0..=7))]
    tree_depth: u8,
}

impl ExplainOptions {
    /// The layers of the tree to show, if an explanation is asked for.
    pub fn layers(&self, settings: &PlayerSettings) -> Result<Option<u8>> {
        if self.explain && settings.kind != PlayerKind::Classic {
            return Err(bad_input(words!(explain_is_classic)));
        }
        Ok(self.explain.then_some(self.tree_depth))
    }
}

/// The working for one board. The tree can be large, so it is written as it is worked out.
pub struct Explanation {
    tree: RefCell<Tree>,
    root: Node,
    weights: Weights,
    layers: u8,
}

impl Explanation {
    pub fn new(settings: &PlayerSettings, board: &Board, layers: u8) -> Result<Explanation> {
        let tree = Tree::new(settings, board)?;
        Ok(Explanation { root: tree.root(), tree: tree.into(), weights: settings.classic.weights, layers })
    }

    pub fn advice(&self) -> Advice {
        self.tree.borrow().advice()
    }

    /// Prints `solve`'s answer, with the features added to its moves and the tree to its end.
    pub fn print_json(&self, mut answer: Value) -> io::Result<()> {
        #[derive(Serialize)]
        struct Explained<'a> {
            #[serde(flatten)]
            answer: Value,
            tree: Subtree<'a>,
        }
        for (direction, board) in self.moves() {
            let entry = &mut answer["moves"][direction.name()];
            entry["features"] = json!(self.weights.terms(&board));
            entry["evaluation"] = json!(self.weights.evaluate(&board));
        }
        let mut out = BufWriter::new(io::stdout().lock());
        serde_json::to_writer(&mut out, &Explained { answer, tree: self.whole_tree() })?;
        writeln!(out)?;
        out.flush()
    }

    pub fn print_words(&self, language: Language) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        for (direction, board) in self.moves() {
            writeln!(out, "\n{}\n\n{board}\n", say!(language, after_move(direction)))?;
            write_terms(&mut out, &self.weights, &board, language)?;
        }
        writeln!(out, "\n{}\n", say!(language, tree_heading(self.root.depth - 1)))?;
        self.whole_tree().write(&mut out, ["", ""], language)?;
        out.flush()
    }

    fn moves(&self) -> impl Iterator<Item = (Direction, Board)> {
        let afterstates = Direction::ALL.into_iter().zip(self.root.board.afterstates());
        afterstates.filter_map(|(direction, board)| Some((direction, board?)))
    }

    fn whole_tree(&self) -> Subtree<'_> {
        Subtree { tree: &self.tree, node: self.root, layers: self.layers }
    }
}

fn write_terms(out: &mut impl Write, weights: &Weights, board: &Board, language: Language) -> io::Result<()> {
    let mut row = |[name, value, weight, product]: [&str; 4]| {
        writeln!(out, "  {name:<34}{value:>8} {weight:>10} {product:>14}")
    };
    row(say!(language, feature_columns))?;
    for term in weights.terms(board) {
        let name = say!(language, feature(term.feature));
        let weight = term.weight.to_string().replace('.', say!(language, decimal_mark));
        row([&name, &term.value.to_string(), &weight, &language.decimal(term.contribution, 3)])?;
    }
    row([say!(language, evaluation), "", "", &language.decimal(weights.evaluate(board), 3)])
}

/// A node, and so many layers below it.
struct Subtree<'a> {
    tree: &'a RefCell<Tree>,
    node: Node,
    layers: u8,
}

impl Subtree<'_> {
    fn children(&self) -> Vec<Self> {
        let Some(layers) = self.layers.checked_sub(1) else { return Vec::new() };
        let nodes = self.tree.borrow_mut().children(&self.node);
        nodes.into_iter().map(|node| Subtree { tree: self.tree, node, layers }).collect()
    }

    /// Writes this node's line after the first margin, and its children's after the second.
    fn write(&self, out: &mut impl Write, [first, rest]: [&str; 2], language: Language) -> io::Result<()> {
        let Node { step, kind, board, value, .. } = self.node;
        let label = format!("{first}{}", step.map_or(board.code(), |step| in_words(step, language)));
        let source = match kind {
            NodeKind::Player => say!(language, player_node),
            NodeKind::Chance => say!(language, chance_node),
            NodeKind::Leaf if board.is_over() => say!(language, lost_node),
            NodeKind::Leaf => say!(language, leaf_node),
        };
        // With a tile as the goal, values differ only in their later places.
        let value = language.decimal(value, if (0.0..=1.0).contains(&value) { 6 } else { 3 });
        writeln!(out, "{label:<54}{value:>14}  {source}")?;
        let children = self.children();
        for (child, number) in children.iter().zip(1..) {
            let [first, below] = if number < children.len() { ["├ ", "│ "] } else { ["└ ", "  "] };
            child.write(out, [&format!("{rest}{first}"), &format!("{rest}{below}")], language)?;
        }
        Ok(())
    }
}

impl Serialize for Subtree<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Expanded<'a> {
            #[serde(flatten)]
            node: Node,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            children: Vec<Subtree<'a>>,
        }
        Expanded { node: self.node, children: self.children() }.serialize(serializer)
    }
}

fn in_words(step: Step, language: Language) -> String {
    match step {
        Step::Move { direction, points: 0 } => language.direction(direction).into(),
        Step::Move { direction, points } => format!("{} +{points}", language.direction(direction)),
        Step::Tile { cell, tile, probability } => {
            let (row, column, probability) = (cell / 4 + 1, cell % 4 + 1, language.decimal(probability, 4));
            say!(language, tile_step(tile, row, column, probability))
        }
    }
}
