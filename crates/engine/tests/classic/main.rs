//! The classic player, against a naive reference and against boards worked out on paper.

#[path = "../common/mod.rs"]
mod common;
mod own;
mod reference;
mod search;
mod tree;
mod weights;

use common::board;
use tilemax_engine::{Board, Effort, Game, PlayerKind, PlayerSettings};

fn classic(depth: u8) -> PlayerSettings {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort) = (PlayerKind::Classic, Effort::Depth(depth));
    settings
}

/// Boards from all along a few seeded games, with the last ones of each, and some with the largest tiles.
fn boards() -> Vec<Board> {
    let mut boards = vec![
        board("32768 32768 8 16/32 64 128 256/64 128 256 512/32 64 128 256"),
        board("65536 65536 32768 16384/1024 2048 4096 8192/512 256 128 64/0 4 16 32"),
        board("0 131072 0 2/65536 0 32768 0/0 16384 0 8192/2 4 2 0"),
    ];
    for seed in 0..2 {
        let mut game = Game::new(seed);
        game.play_out(&mut *classic(0).build().unwrap());
        let played = || game.history().map(|(board, _)| board);
        boards.extend(played().step_by(game.moves() / 4).chain(played().rev().take(3)).chain([game.board()]));
    }
    boards
}
