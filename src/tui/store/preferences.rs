//! What outlives a game: the best scores, and the settings chosen with keys.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilemax_engine::session::Bests;

use super::format::Format;
use crate::tui::autopilot::Speed;

const FORMAT: Format = Format { name: "tilemax-preferences", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub best: Bests,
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
    pub(super) fn from_json(json: &str) -> Result<Preferences> {
        FORMAT.read(json)
    }

    pub(super) fn to_json(&self) -> String {
        FORMAT.write(self)
    }
}
