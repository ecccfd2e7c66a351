//! Colours, window sizes, and the state that the terminal is left in.

use vt100::{Color, Screen};

use crate::game;
use crate::pty::{Home, TILEMAX};

const EVERY_SIZE_OF_TILE: &str = "0123765489abfedh";

fn colours(screen: &Screen) -> Vec<Color> {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    cells
        .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
        .filter(|&colour| colour != Color::Default)
        .collect()
}

#[test]
fn each_terminal_gets_only_colours_that_it_has() {
    type IsAllowed = fn(&Color) -> bool;
    let modes: [(_, IsAllowed); 4] = [
        (("COLORTERM", "truecolor"), |colour| matches!(colour, Color::Rgb(..))),
        (("TERM", "screen-256color"), |colour| matches!(colour, Color::Idx(16..))),
        (("TERM", "linux"), |colour| matches!(colour, Color::Idx(..16))),
        (("NO_COLOR", "1"), |_| false),
    ];
    for (variable, is_allowed) in modes {
        for (command, last_words) in [(&["play"][..], "help"), (&["autoplay", "--until", "4"], "Stopped")] {
            let home = Home::new();
            let mut pty =
                home.run(&[&[TILEMAX], command, &["--from", EVERY_SIZE_OF_TILE]].concat(), &[variable]);
            let colours = colours(pty.shows(last_words).shows("131072").screen());
            assert!(colours.iter().all(is_allowed), "{variable:?}");
            assert_eq!(colours.is_empty(), variable.0 == "NO_COLOR");
        }
    }
}

#[test]
fn autoplay_redraws_its_board_in_place() {
    let home = Home::new();
    let mut pty =
        home.run(&[TILEMAX, "autoplay", "--player", "greedy", "--delay", "1", "--until", "32"], &[]);
    assert!(pty.ends().success());
    assert_eq!(pty.screen().contents().matches("Score").count(), 1);
    assert_eq!(pty.screen().cursor_position(), (20, 0));
}

#[test]
fn autoplay_can_say_what_the_net_makes_of_each_move() {
    let home = Home::new();
    let line = [TILEMAX, "autoplay", "--player", "greedy", "--hints", "--delay", "50", "--until", "16"];
    let mut pty = home.run(&line, &[]);
    assert!(pty.shows("to make 2048").shows("Stopped").ends().success());
    let screen = pty.screen().contents();
    assert_eq!((screen.matches("Score").count(), screen.matches("Played").count()), (1, 0), "{screen}");
}

#[test]
fn it_fits_each_window_or_says_that_it_cannot() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--from", EVERY_SIZE_OF_TILE]);
    for (columns, rows) in [(30, 16), (200, 60), (42, 24), (63, 13), (80, 24)] {
        pty.resize(29, 40).shows("too small");
        pty.resize(columns, rows).stops_showing("too small").shows("131072").shows("Score").shows("? help");
    }
    pty.resize(1, 1).shows("W").resize(80, 24).shows_board(EVERY_SIZE_OF_TILE.parse().unwrap());
}

#[test]
fn no_move_is_made_while_the_board_is_hidden() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--seed", "7"]);
    pty.resize(60, 5).shows("too small").press("asdwv").shows("quá nhỏ");
    pty.resize(80, 24).shows_board(game(7, "").board());
}

#[test]
fn every_ending_restores_the_terminal() {
    let home = Home::new();
    for key in ["q", "\x03"] {
        let mut pty = home.play(&[]);
        assert!(!pty.is_restored());
        assert!(pty.press(key).ends().success() && pty.is_restored(), "{key:?}");
    }
    for signal in ["TERM", "INT", "HUP"] {
        let mut pty = home.play(&[]);
        assert!(pty.signal(signal).ends().signal().is_some() && pty.is_restored(), "{signal}");
    }
}

#[test]
fn control_z_hands_the_terminal_to_the_shell_until_fg() {
    let home = Home::new();
    let script = r#""$0" play --seed 7; echo suspended; read line; fg"#;
    let mut pty = home.run(&["/bin/sh", "-mc", script, TILEMAX], &[]);
    assert!(pty.shows("Score").press("\x1a").shows("suspended").is_restored());
    pty.press("\n").shows("Score").press("as").shows_board(game(7, "as").board()).quit();
}
