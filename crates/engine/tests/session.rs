//! The rules of a game as a person plays it.

mod common;

use common::seeded;
use proptest::prelude::*;
use tilemax_engine::session::{Aid, BestKind, Bests, Origin, Session, Totals};
use tilemax_engine::{Direction, Format, Grid, Record, Turn};

fn board(code: &str) -> Grid {
    code.parse().unwrap()
}

fn step(session: &mut Session) {
    let direction = session.game().board().legal_moves().next().unwrap();
    assert!(session.play(direction, Some(100)));
}

fn played(moves: usize) -> Session {
    let mut session = Session::new(7);
    (0..moves).for_each(|_| step(&mut session));
    session
}

fn lost() -> Session {
    let mut session = Session::new(7);
    while !session.game().is_over() {
        step(&mut session);
    }
    session
}

fn reopened(session: &Session) -> Session {
    let stored = serde_json::from_str(&serde_json::to_string(session.stored()).unwrap()).unwrap();
    Session::restore(stored, session.turns().to_vec(), session.times_ms().to_vec()).unwrap()
}

/// Steps back until there is a move that the game did not make, and makes it.
fn stray(session: &mut Session) {
    while session.undo() {
        let made = session.turns()[session.game().moves()].direction;
        if let Some(other) = session.game().board().legal_moves().find(|&direction| direction != made) {
            assert!(session.play(other, None));
            return;
        }
    }
}

#[test]
fn undo_brings_back_the_last_game_only_until_this_one_has_had_a_move() {
    let last = lost();
    let first = Session::new(1).after(last.id_to_return_to());
    let mut second = Session::new(2).after(first.id_to_return_to());
    assert_eq!(second.brings_back(), Some(last.stored().id.as_str()));
    step(&mut second);
    assert!(second.undo() && !second.undo());
    assert_eq!(second.brings_back(), None);
}

#[test]
fn a_finished_game_never_changes_and_going_on_makes_a_new_one() {
    let mut session = lost();
    let (ending, record) = (session.stored().clone(), session.record());
    assert!(!session.help_costs());
    assert!(session.undo() && session.undo() && !session.mark(Aid::Hint));
    assert!(session.play(record.turns[ending.moves - 2].direction, Some(5)));
    assert!(session.looks_back() && !session.overview().over);
    assert_eq!((session.stored(), session.record()), (&ending, record));
    assert!(session.redo() && !session.redo());
    assert_eq!(session.overview(), ending);

    stray(&mut session);
    let other = session.stored();
    assert_ne!(other.id, ending.id);
    assert_eq!((other.origin, &other.aids[..]), (Origin::Board, &[Aid::Undo][..]));
    assert_eq!((other.length, other.played_ms), (other.moves, 100 * (other.moves as u64 - 1)));
}

#[test]
fn any_help_moves_a_game_to_the_aided_best_for_good() {
    let helps: [fn(&mut Session) -> bool; 3] = [
        |session| session.mark(Aid::Hint),
        |session| session.undo() && session.redo(),
        |session| session.auto_play(session.game().board().legal_moves().next().unwrap()),
    ];
    for help in helps {
        let mut session = played(20);
        let unaided = session.game().score();
        assert!(session.help_costs() && help(&mut session) && !session.help_costs());
        (0..10).for_each(|_| step(&mut session));
        let aided = session.game().score();
        while session.undo() {}
        assert_eq!(session.bests(), Bests { unaided, aided });
        assert_eq!(reopened(&session).stored().best_kind(), Some(BestKind::Aided));
    }
}

#[test]
fn an_illegal_move_by_a_bot_is_no_help() {
    let mut session = Session::from_board(board("1000000000000000"), 1);
    assert!(!session.auto_play(Direction::Left) && session.stored().aids.is_empty());
}

#[test]
fn the_banner_holds_play_and_shows_once() {
    let mut session = Session::from_board(board("aa00000000000000"), 1);
    assert!(session.play(Direction::Left, None) && session.is_celebrating());
    assert!(!session.play(Direction::Down, None));
    assert!(session.undo() && session.play(Direction::Right, None) && !session.is_celebrating());

    let mut won = Session::from_board(board("baa0000000000000"), 1);
    assert!(won.play(Direction::Left, None) && !won.is_celebrating());
}

#[test]
fn time_played_keeps_undone_moves_and_leaves_out_breaks() {
    let mut session = played(3);
    session.undo();
    assert!(session.play(session.game().board().legal_moves().next().unwrap(), Some(120_000)));
    assert_eq!((session.stored().played_ms, session.times_ms()), (300, &[Some(100), Some(100), None][..]));
}

#[test]
fn one_game_in_any_format_is_one_import_that_counts_for_nothing() {
    let own = lost();
    let imports = [Format::Tilemax, Format::Vrs, Format::Replay, Format::Rpl1].map(|format| {
        Session::import(
            &Record::import_sized(&own.record().export(format).unwrap().bytes, None).unwrap().record,
        )
        .unwrap()
    });
    for import in &imports {
        assert_eq!((&import.stored().id, import.fingerprint()), (&imports[0].stored().id, own.fingerprint()));
        assert_eq!((import.stored().best_kind(), import.bests()), (None, Bests::default()));
    }
    assert_ne!(played(5).fingerprint(), played(6).fingerprint());
}

#[test]
fn a_file_keeps_the_date_and_the_marks_and_playing_on_leaves_the_import_alone() {
    let mut own = played(5);
    own.mark(Aid::Hint);
    let mut record = Record::from_json(&own.record().to_json()).unwrap();
    assert_eq!(record.date_ms, Some(own.stored().updated));
    record.date_ms = Some(1000);
    let mut import = Session::import(&record.sized()).unwrap();
    let before = import.stored().clone();
    assert_eq!((before.updated, &before.aids[..]), (1000, &[Aid::Hint][..]));
    step(&mut import);
    assert_ne!(import.stored().id, before.id);
    assert_eq!((import.stored().origin, &import.stored().aids), (Origin::Import, &before.aids));
}

#[test]
fn only_games_played_here_count_and_only_dealt_ones_make_2048() {
    let mut typed = Session::from_board(board("aa00000000000000"), 1);
    typed.play(Direction::Left, None);
    let import = Session::import(&typed.record()).unwrap();
    let mut dealt = typed.stored().clone();
    dealt.origin = Origin::New;
    let totals =
        Totals::of([typed.stored(), import.stored(), &dealt, Session::new(1).stored(), lost().stored()]);
    assert_eq!((totals.played, totals.won), (3, 1));
}

#[test]
fn there_is_no_trying_again_on_a_dead_board() {
    let session = lost();
    assert_eq!(session.branch(session.game().moves()), None);
    let branch = session.branch(4).unwrap();
    assert_eq!((branch.game().moves(), branch.stored().best_kind()), (4, Some(BestKind::Aided)));
}

#[test]
fn a_browser_save_of_version_1_opens_whole_and_a_changed_one_does_not() {
    let json = r#"{"version": 1, "id": "fixture", "origin": "new", "seed": "7", "player": null,
        "start": "0000100001000000", "startScore": 0, "length": 2, "moves": 1, "board": "0000110010000000",
        "score": 0, "over": false, "celebrated": false, "aids": ["undo"], "previous": null, "playedMs": 132,
        "updated": 1798190000000}"#;
    let open = |json: &str| {
        Session::restore(
            serde_json::from_str(json).unwrap(),
            Turn::parse_all("l5df").unwrap(),
            vec![None, Some(132)],
        )
    };
    let mut session = open(json).unwrap();
    assert_eq!(serde_json::to_value(session.stored()).unwrap(), json.parse::<serde_json::Value>().unwrap());
    assert!(session.redo());
    assert_eq!(session.game().board(), board("0000000000002101"));
    for (sound, damaged) in
        [("\"score\": 0", "\"score\": 4"), ("\"moves\": 1", "\"moves\": 3"), ("\"7\"", "\"x\"")]
    {
        assert_eq!(open(&json.replace(sound, damaged)), None);
    }
}

#[test]
fn a_finished_game_that_was_stored_with_moves_undone_keeps_its_ending() {
    let mut session = lost();
    session.undo();
    let opened = Session::restore(session.overview(), session.turns().to_vec(), session.times_ms().to_vec());
    assert_eq!(opened, Some(session));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_is_done_the_stored_game_reopens_and_a_finished_one_stays(
        seed: u64,
        actions in prop::collection::vec(0..7usize, 0..60),
    ) {
        let mut session = Session::from_board(board("0012345678934567"), seed);
        for action in actions {
            let before = session.stored().clone();
            match action {
                0..4 => session.play(Direction::ALL[action], Some(9)),
                4 => session.undo(),
                5 => session.redo(),
                _ => session.mark(Aid::Hint),
            };
            prop_assert!(!before.over || before.id != session.stored().id || before == *session.stored());
            let opened = reopened(&session);
            prop_assert_eq!(opened.stored(), session.stored());
        }
    }
}
