//! Boards of every size: the rules here, and their reading, files and players beside.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod players;
mod reading;

use common::{any_board, seeded};
use proptest::prelude::*;
use tilemax_engine::internals::Backend;
use tilemax_engine::internals::small::Inlay;
use tilemax_engine::session::{Session, Totals};
use tilemax_engine::{Direction, Game, Grid, PlayerKind, PlayerSettings, Position, Size};

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn size(name: &str) -> Size {
    name.parse().unwrap()
}

fn greedy_game(size: Size, seed: u64) -> Game<Grid> {
    let (mut settings, mut game) = (PlayerSettings::default(), Game::of_size(size, seed));
    settings.kind = PlayerKind::Greedy;
    game.try_play_out(&mut *settings.build().unwrap()).unwrap();
    game
}

fn any_grid() -> impl Strategy<Value = Grid> {
    let parts = (0..Size::ALL.len(), 0u8..26, 1u8..5, any::<[(u8, u8); 25]>());
    parts.prop_filter_map("too large a sum", |(at, top, spread, cells)| {
        let size = Size::ALL[at];
        let top = 1 + top % size.cells() as u8;
        let exponents = cells.map(|(gap, tile)| if gap % 4 == 0 { 0 } else { top - tile % spread.min(top) });
        Grid::from_exponents(size, &exponents[..size.cells()]).ok()
    })
}

/// The rule on rows of tile values, sharing nothing with the engine: turn the board, slide it left, and turn it back.
fn reference(grid: &Grid, direction: Direction) -> (Vec<u32>, u32) {
    let turn = |rows: Vec<Vec<u32>>| {
        Vec::from_iter((0..rows[0].len()).rev().map(|x| Vec::from_iter(rows.iter().map(|row| row[x]))))
    };
    let turns = (direction as usize + 1) % 4;
    let rows = Vec::from_iter(grid.tiles().chunks(grid.size().columns()).map(<[u32]>::to_vec));
    let (mut rows, mut points) = ((0..turns).fold(rows, |rows, _| turn(rows)), 0);
    for row in &mut rows {
        let length = row.len();
        row.retain(|&tile| tile > 0);
        for at in 1..row.len() {
            if row[at] == row[at - 1] {
                (row[at - 1], row[at], points) = (2 * row[at], 0, points + 2 * row[at]);
            }
        }
        row.retain(|&tile| tile > 0);
        row.resize(length, 0);
    }
    ((turns..4).fold(rows, |rows, _| turn(rows)).concat(), points)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_move_follows_the_reference_on_every_size(grid in any_grid()) {
        for direction in Direction::ALL {
            let (tiles, points) = reference(&grid, direction);
            let expected = (tiles != grid.tiles()).then_some((tiles.clone(), points));
            prop_assert_eq!(grid.slide(direction).map(|slide| (slide.board.tiles(), slide.points)), expected);
            for backend in Backend::available() {
                prop_assert_eq!(&grid.slide_all(backend)[direction as usize].tiles(), &tiles);
                if let Some(inlay) = Inlay::new(grid.size()) {
                    let after = inlay.slide_all(backend, &inlay.board(&grid))[direction as usize];
                    prop_assert_eq!(&inlay.grid(&after).tiles(), &tiles);
                    prop_assert_eq!(after.empty_cells().len(), tiles.iter().filter(|&&tile| tile == 0).count());
                }
            }
        }
    }

    #[test]
    fn a_code_and_a_display_read_back(grid in any_grid()) {
        prop_assert_eq!(grid.code().parse(), Ok(grid));
        prop_assert_eq!(Grid::read(&grid.to_string(), Some(grid.size())), Ok(grid));
    }

    #[test]
    fn a_4x4_grid_draws_the_new_tiles_of_its_board(board in any_board(), bits: u64) {
        prop_assume!(board.empty_cells().len() > 0);
        prop_assert_eq!(board.grid().draw_spawn(bits), board.draw_spawn(bits));
        prop_assert_eq!(board.grid().fingerprint(), Position::fingerprint(&board));
    }
}

#[test]
fn a_seed_gives_the_same_4x4_game_in_either_type() {
    let (sized, mut standard) = (greedy_game(Size::STANDARD, 9), Game::new(9));
    sized.history().for_each(|(_, turn)| assert!(standard.play(turn.direction).is_some()));
    assert_eq!(standard.record().to_json(), sized.record().to_json());
}

#[test]
fn each_size_is_won_at_its_own_tile() {
    for (code, wins) in [("2x4:66000000", true), ("3x3:660000000", false), ("3x3:770000000", true)] {
        let mut session = Session::from_board(grid(code), 1);
        assert!(session.play(Direction::Left, None));
        assert_eq!(session.is_celebrating(), wins, "{code}");
        assert_eq!(Totals::of([session.stored()]).played, 1);
    }
}

#[test]
fn tiles_go_as_far_as_a_size_has_room() {
    let mut game = Game::from_grid(grid("5x5:pp00000000000000000000000"), 1);
    assert_eq!(game.play(Direction::Left).unwrap().points, 1 << 26);
    assert!(game.board().code().starts_with("5x5:q"));
    let refusal = |code: &str| code.parse::<Grid>().unwrap_err().to_string();
    assert!(refusal("3x3:b00000000").contains("on a 3x3 board, row 1, column 1"));
    assert!(refusal("3x3:aa0000000").contains("no game can pass 2044"));
}
