//! What outlives a game: the best scores, and the settings chosen with keys.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilemax_engine::Size;
use tilemax_engine::session::Bests;

use super::format::Format;
use crate::tui::autopilot::Speed;

const FORMAT: Format = Format { name: "tilemax-preferences", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// Those of 4×4, and those of the other sizes that have been played.
    best: Bests,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    other_bests: BTreeMap<Size, Bests>,
    /// A language's name, or `None` to follow the system.
    pub language: Option<String>,
    pub speed: Speed,
    pub stop_tile: Option<u32>,
    /// Whether tiles slide.
    pub motion: bool,
    /// Whether to ask before a move that could end the game when another could not.
    #[serde(default)]
    pub guard: bool,
    /// Whether the letters that move are ZQSD, or `None` to follow the system's region.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub azerty: Option<bool>,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            best: Bests::default(),
            other_bests: BTreeMap::new(),
            language: None,
            speed: Speed(Some(10)),
            stop_tile: None,
            motion: true,
            guard: false,
            azerty: None,
        }
    }
}

impl Preferences {
    pub fn bests(&self, size: Size) -> Bests {
        if size == Size::STANDARD {
            self.best
        } else {
            self.other_bests.get(&size).copied().unwrap_or_default()
        }
    }

    pub fn raise_bests(&mut self, size: Size, scores: Bests) {
        let raised = self.bests(size).max(scores);
        if size == Size::STANDARD {
            self.best = raised;
        } else if raised != Bests::default() {
            self.other_bests.insert(size, raised);
        }
    }

    pub(super) fn from_json(json: &str) -> Result<Preferences> {
        FORMAT.read(json)
    }

    pub(super) fn to_json(&self) -> String {
        FORMAT.write(self)
    }
}
