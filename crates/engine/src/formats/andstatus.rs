//! The shared games of andstatus/game2048: a header, then an object for each move and each new tile.

use serde::Deserialize;
use serde_json::Deserializer;

use super::playback::Playback;
use super::{Fault, Imported, Loss, Read};
use crate::{Direction, Grid, Size, Spawn, Turn};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    #[serde(rename = "type")]
    kind: String,
    final_board: FinalBoard,
}

#[derive(Deserialize)]
struct FinalBoard {
    pieces: Vec<u8>,
}

/// The player's move if it has a direction, and otherwise the placing of a new tile.
#[derive(Deserialize)]
struct Ply {
    ply: Option<Direction>,
    #[serde(default)]
    moves: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    first: Option<Placed>,
}

#[derive(Deserialize)]
struct Placed {
    piece: u8,
    square: Square,
}

#[derive(Deserialize)]
struct Square {
    x: u8,
    y: u8,
}

/// The header, and where it ends.
fn header(text: &str) -> Option<(Header, usize)> {
    let mut objects = Deserializer::from_str(text).into_iter::<Header>();
    let header = objects.next()?.ok()?;
    header.kind.starts_with("org.andstatus.game2048:GameRecord").then_some((header, objects.byte_offset()))
}

pub(super) fn is_header(json: &str) -> bool {
    header(json).is_some()
}

/// Reads the text, if it is in this format.
pub(super) fn read(text: &str) -> Option<Read> {
    header(text).map(|(header, body)| read_plies(text, body, &header.final_board.pieces))
}

fn read_plies(text: &str, body: usize, last: &[u8]) -> Read {
    let side = last.len().isqrt();
    let empty = Grid::empty(Size::new(side, side)?);
    let (mut playback, mut direction, mut has_moved) = (Playback::from_board(empty), None, false);
    let (mut plies, mut at) = (Deserializer::from_str(&text[body..]).into_iter::<Ply>(), body);
    while let Some(ply) = plies.next() {
        let ply = ply.map_err(|error| if error.is_eof() { Fault::CutShort } else { Fault::Meaningless });
        let played = ply.and_then(|ply| {
            match (ply.ply, direction.take()) {
                (Some(next), None) => (direction, has_moved) = (Some(next), true),
                (None, Some(direction)) => {
                    playback.step(Turn { direction, spawn: ply.spawn(&playback)? }, None)?
                }
                (None, None) if !has_moved => {
                    playback = Playback::from_board(
                        playback.board().with_spawn(ply.spawn(&playback)?).ok_or(Fault::CellTaken)?,
                    );
                }
                _ => return Err(Fault::Meaningless),
            }
            Ok(())
        });
        played.map_err(|fault| playback.broken(at, fault))?;
        at = body + plies.byte_offset();
    }
    if playback.board().exponents() != last {
        return Err(playback.broken(at, Fault::CutShort));
    }
    Ok(Imported { record: playback.finish(at)?, format: None, losses: vec![Loss::SiteNotes] })
}

impl Ply {
    fn spawn(&self, playback: &Playback) -> Result<Spawn, Fault> {
        match self.moves[..] {
            [Step { first: Some(Placed { piece: piece @ 1..=2, square: Square { x, y } }) }] => {
                playback.spawn_at(x.into(), y.into(), piece == 2)
            }
            _ => Err(Fault::Meaningless),
        }
    }
}
