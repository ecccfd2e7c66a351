//! What is known of a game without its turns, and what that makes it count for.

use serde::{Deserialize, Serialize};

use crate::Grid;

pub(super) const VERSION: u32 = 1;

/// Help that a game has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Aid {
    /// Advice on its board.
    Hint,
    /// A move taken back.
    Undo,
    /// A move made by a bot.
    Autoplay,
}

impl Aid {
    pub(super) const ALL: [Aid; 3] = [Aid::Hint, Aid::Undo, Aid::Autoplay];

    /// Its name in a game record.
    pub(super) fn name(self) -> &'static str {
        ["hint", "undo", "autoplay"][self as usize]
    }
}

/// How a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Origin {
    /// With two random tiles.
    New,
    /// From a typed board, or from a position of another game.
    Board,
    /// In a file.
    Import,
}

/// Which of the two best scores a game competes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum BestKind {
    /// That of new games with no help.
    Unaided,
    /// That of the player's other games.
    Aided,
}

/// The two best scores of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bests {
    /// Of new games with no help.
    pub unaided: u32,
    /// Of the player's other games.
    pub aided: u32,
}

impl Bests {
    /// The higher of each score.
    pub fn max(self, other: Bests) -> Bests {
        Bests { unaided: self.unaided.max(other.unaided), aided: self.aided.max(other.aided) }
    }
}

/// All of a game but its turns: small, and enough to list it. The browser stores it as this JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Overview {
    /// The version of these fields.
    pub version: u32,
    /// Tells the game from every other.
    pub id: String,
    /// How it began.
    pub origin: Origin,
    /// The seed in decimal, if one gave every tile.
    pub seed: Option<String>,
    /// Who or what played, if its file said so.
    pub player: Option<String>,
    /// The board before the first move.
    #[cfg_attr(feature = "typescript", tsify(type = "Board"))]
    pub start: Grid,
    /// The score before the first move.
    pub start_score: u32,
    /// The turns kept, with those that were undone.
    pub length: usize,
    /// The turns that stand.
    pub moves: usize,
    /// The board after them.
    #[cfg_attr(feature = "typescript", tsify(type = "Board"))]
    pub board: Grid,
    /// The score after them.
    pub score: u32,
    /// Whether no move is legal.
    pub over: bool,
    /// Whether the win banner has had its one showing.
    pub celebrated: bool,
    /// The help that it has had, each kind once.
    pub aids: Vec<Aid>,
    /// The id of the game that this one replaced.
    pub previous: Option<String>,
    /// The time spent on moves, in milliseconds.
    pub played_ms: u64,
    /// When it last changed, in milliseconds since 1970.
    pub updated: u64,
}

impl Overview {
    /// The best score that it competes for. An imported game competes for none.
    pub fn best_kind(&self) -> Option<BestKind> {
        match self.origin {
            Origin::Import => None,
            Origin::New if self.aids.is_empty() => Some(BestKind::Unaided),
            Origin::New | Origin::Board => Some(BestKind::Aided),
        }
    }

    /// Whether it is a deal that nobody has played, and so not worth listing.
    pub fn is_untouched(&self) -> bool {
        self.origin == Origin::New && self.length == 0
    }
}

/// What a player's games add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Totals {
    /// The games with a move in them, but for imported ones.
    pub played: usize,
    /// The games that went from two tiles to the winning one.
    pub won: usize,
}

impl Totals {
    /// Counts these games.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Overview>) -> Totals {
        games.into_iter().fold(Totals::default(), |Totals { played, won }, game| Totals {
            played: played + usize::from(game.origin != Origin::Import && game.length > 0),
            won: won
                + usize::from(
                    game.origin == Origin::New && game.board.max_tile() >= game.board.size().winning_tile(),
                ),
        })
    }
}
