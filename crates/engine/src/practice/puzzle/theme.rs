//! What a puzzle is about.

use serde::{Deserialize, Serialize};

use crate::named::named;
use crate::review::in_corner;
use crate::{Direction, Grid, MistakeKind, Reason};

/// A smaller tile is soon merged away, so it needs no rescue and ends no long chain.
const WORTH_SAVING: u32 = 128;
/// On the smallest boards it is this share of the winning tile.
const SHARE_WORTH_SAVING: u32 = 4;
/// The final merges begin when the board lacks no more than this of the next tile.
const LAST_STRETCH: u32 = 16;

named! {
    /// What a puzzle is about. The first four are named after the mistake that the tempting move would be.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    Theme, "theme" {
        /// Keeping the large tiles in their corner and on their edge.
        #[default]
        Corner = "corner",
        /// Letting a merge wait.
        Chase = "chase",
        /// Not shutting in a small tile.
        Trap = "trap",
        /// Finding the way out of a crowded board.
        Crowded = "crowded",
        /// Playing on with the largest tile out of its corner.
        Rescue = "rescue",
        /// Making the final merges before a large tile.
        Finish = "finish",
    }
}

impl Theme {
    /// The anchor of the part of the strategy page that is about it.
    pub fn topic(self) -> &'static str {
        let own = if self == Theme::Rescue { "corner" } else { "order" };
        self.kind().and_then(MistakeKind::topic).unwrap_or(own)
    }

    pub(crate) fn of_kind(kind: MistakeKind) -> Option<Theme> {
        Theme::ALL.iter().copied().find(|theme| theme.kind() == Some(kind))
    }

    /// The theme that the board has whatever its moves are, if it has one.
    fn of_board(board: &Grid) -> Option<Theme> {
        let largest = board.max_tile();
        if largest < WORTH_SAVING.min(board.size().winning_tile() / SHARE_WORTH_SAVING) {
            None
        } else if !in_corner(board, largest) {
            Some(Theme::Rescue)
        } else {
            (board.sum() + LAST_STRETCH >= 2 * largest).then_some(Theme::Finish)
        }
    }

    /// Whether a puzzle on this board could have the theme, which needs no search.
    pub(super) fn may_fit(self, board: &Grid) -> bool {
        Theme::of_board(board).map_or(self.kind().is_some(), |theme| theme == self)
    }

    /// The theme of a choice, which follows from the reason that is given for it. There is none if that is
    /// only some lesser difference between the two moves.
    pub(super) fn of_choice(board: &Grid, best: Direction, lure: Direction) -> Option<Theme> {
        let points = |direction| board.slide(direction).map(|slide| slide.points);
        match (Theme::of_board(board), Reason::between(board, best, lure)?.topic()?) {
            (Some(Theme::Finish), "order") => Some(Theme::Finish),
            (_, "order" | "directions") => None,
            (Some(theme), _) => Some(theme),
            (None, "rushing" | "space") => Some(Theme::Crowded),
            (None, "trapping") => Some(Theme::Trap),
            (None, _) if points(lure) > points(best) => Some(Theme::Chase),
            (None, _) => Some(Theme::Corner),
        }
    }

    fn kind(self) -> Option<MistakeKind> {
        match self {
            Theme::Corner => Some(MistakeKind::Corner),
            Theme::Chase => Some(MistakeKind::Chase),
            Theme::Trap => Some(MistakeKind::Trap),
            Theme::Crowded => Some(MistakeKind::Crowded),
            Theme::Rescue | Theme::Finish => None,
        }
    }
}
