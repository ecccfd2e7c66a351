//! The review, on few games. `examples/review_evidence` measures the same things on many.

mod endgames;
mod grading;
#[path = "../../examples/review_evidence/planting.rs"]
mod planting;
mod story;
mod trend;

use planting::{player, whole_game};
use serde_json::Value;
use tilemax_engine::Direction::{self, Down, Left, Up};
use tilemax_engine::{
    Board, Game, Grade, Language, Level, Mistake, MistakeKind, Net, PlayerKind, Record, Review, Reviewer,
    Spawn, Turn,
};

fn review(record: &Record) -> Review {
    Review::new(record, Net::embedded()).unwrap()
}

fn game_by(kind: PlayerKind, seed: u64) -> Record {
    whole_game(&mut *player(kind, Level::Instant, &Net::embedded()), seed).record()
}

fn opening_by(kind: PlayerKind, level: Level, moves: usize) -> Game {
    let (mut player, mut game) = (player(kind, level, &Net::embedded()), Game::new(1));
    while let Some(direction) = player.choose(&game.board()).filter(|_| game.moves() < moves) {
        game.play(direction);
    }
    game
}

fn one_move(board: &str, direction: Direction) -> Record {
    let mut game = Game::from_board(board.parse().unwrap(), 1);
    game.play(direction).unwrap();
    game.record()
}

/// Up and down both merge the 2s. After up a new 2 ends the game, and after down nothing does.
const LAST_CHANCE: &str = "8 4 64 512/16 32 8 128/2 16 32 64/2 8 16 32";

#[test]
fn accuracy_orders_the_players() {
    let mean = |kind| (0..10).map(|seed| review(&game_by(kind, seed)).accuracy.unwrap()).sum::<f64>() / 10.0;
    let opening = |kind| review(&opening_by(kind, Level::Fast, 2000).record()).accuracy.unwrap();
    let accuracies = [
        mean(PlayerKind::Random),
        mean(PlayerKind::Greedy),
        opening(PlayerKind::Classic),
        opening(PlayerKind::Net),
    ];
    assert!(accuracies.is_sorted_by(|worse, better| worse + 1.0 < *better), "{accuracies:?}");
}

#[test]
fn deep_play_has_almost_no_mistakes_and_blunders_planted_in_it_are_found() {
    let game = opening_by(PlayerKind::Net, Level::Deep, 3000);
    assert!(review(&game.record()).mistakes.len() <= 3);
    let sites = game.history().step_by(20);
    let planted: Vec<_> =
        sites.filter_map(|(board, turn)| planting::blunder(board, turn.direction, 1)).collect();
    let found =
        planted.iter().filter(|planted| review(&planted.game.record()).mistake(planted.number).is_some());
    assert!(planted.len() >= 30 && found.count() * 10 >= planted.len() * 9);
}

#[test]
fn planted_habits_are_mostly_named_rightly() {
    for kind in [MistakeKind::Corner, MistakeKind::Chase, MistakeKind::Trap, MistakeKind::Crowded] {
        let planted = (0..).filter_map(|seed| planting::habit(kind, &Net::embedded(), seed)).take(10);
        let named = planted.map(|planted| Some(review(&planted.game.record()).mistake(planted.number)?.kind));
        let named: Vec<_> = named.collect();
        assert!(named.iter().filter(|&&name| name == Some(kind)).count() >= 6, "{kind:?}: {named:?}");
    }
}

#[test]
fn luck_averages_zero_over_the_tiles_that_could_have_come() {
    let start = "8 64 128 8/32 16 256 64/512 128 2 2/64 32 4 4".parse().unwrap();
    let spawns = Board::slide(&start, Left).unwrap().board.spawns();
    let luck = |spawn| review(&Record::new(start, vec![Turn { direction: Left, spawn }])).risk_from_spawns;
    let weighted: Vec<f64> = spawns.map(|(spawn, chance)| chance * luck(spawn)).collect();
    assert!(weighted.iter().sum::<f64>().abs() < 1e-6, "{weighted:?}");
    assert!(weighted.iter().any(|&luck| luck > 1e-4), "{weighted:?}");
}

#[test]
fn a_fatal_tile_is_bad_luck_and_a_saving_one_is_good() {
    // After left, only a 2 in the last corner can merge.
    let start = "8 64 128 8/32 16 8 4/4 8 16 2/64 2 2 32".parse().unwrap();
    let ending =
        |four| review(&Record::new(start, vec![Turn { direction: Left, spawn: Spawn { cell: 15, four } }]));
    let (saved, lost) = (ending(false), ending(true));
    assert!(!saved.board.is_over() && saved.risk_from_spawns < 0.0);
    assert!(lost.board.is_over() && lost.risk_from_spawns > 0.0);
}

#[test]
fn a_fatal_move_is_explained_in_both_languages() {
    let review = review(&one_move(LAST_CHANCE, Up));
    let mistake = review.mistakes[0];
    assert_eq!((mistake.best, mistake.grade, mistake.kind), (Down, Grade::Blunder, MistakeKind::Crowded));
    assert!(mistake.decisive && (0.9..1.0).contains(&mistake.risk));
    assert_eq!((review.accuracy, &review.key_moments[..]), (Some(0.0), &[1][..]));
    assert_eq!(review.habit.and_then(MistakeKind::topic), Some("rushing"));
    assert!(mistake.sentence(Language::English).starts_with("Moving up let a single new tile end the game"));
    assert!(mistake.sentence(Language::Vietnamese).starts_with("Đi lên khiến"));
    assert!(review.summary(Language::English).last().unwrap().contains("crowded board (1 move)"));
}

#[test]
fn leaving_the_corner_is_found_on_an_open_board() {
    let review = review(&one_move("1024 512 256 0/64 16 4 0/4 2 0 0/0 0 0 2", Down));
    let Mistake { kind, tile, decisive, .. } = review.mistakes[0];
    assert_eq!((kind, tile, decisive), (MistakeKind::Corner, Some(1024), false));
}

#[test]
fn only_a_move_known_to_be_quick_is_hurried() {
    let mut record = one_move(LAST_CHANCE, Up);
    for (time, hurried) in [(Some(300), true), (Some(5000), false), (Some(0), false), (None, false)] {
        record.times_ms = vec![time];
        let mistake = review(&record).mistakes[0];
        assert_eq!(mistake.hurried, hurried, "{time:?}");
        assert_eq!(mistake.sentence(Language::English).contains("under a second"), hurried);
    }
}

#[test]
fn steps_report_progress_and_change_nothing() {
    let record = opening_by(PlayerKind::Net, Level::Instant, 4000).record();
    let (mut reviewer, mut progress) = (Reviewer::new(&record, Net::embedded()).unwrap(), vec![0.0]);
    while progress.last() < Some(&1.0) {
        progress.push(reviewer.step());
    }
    assert!(progress.len() > 2 && progress.is_sorted_by(|earlier, later| earlier < later), "{progress:?}");
    assert_eq!(reviewer.finish(), review(&record));
}

#[test]
fn a_game_with_no_moves_has_no_accuracy() {
    let review = review(&Game::new(1).record());
    assert_eq!(review.accuracy, None);
    assert_eq!(review.summary(Language::English), ["There was no choice to judge."]);
}

#[test]
fn a_stored_version_1_review_keeps_its_meaning() {
    let stored = include_str!("../fixtures/review-v1.json");
    let review: Review = serde_json::from_str(stored).unwrap();
    assert_eq!((review.version, review.mistakes[0].kind), (1, MistakeKind::Crowded));
    assert_keeps(&serde_json::from_str(stored).unwrap(), &serde_json::json!(review));
    assert_eq!(
        review.headline(Language::English).unwrap(),
        "The costliest move was move 1: moving up raised your risk of losing soon from <1% to 98%."
    );
}

#[test]
fn a_stored_version_2_review_keeps_its_meaning() {
    let stored = include_str!("../fixtures/review-v2.json");
    let review: Review = serde_json::from_str(stored).unwrap();
    assert_eq!((review.version, review.turning_point, review.endgames.len()), (Review::VERSION, Some(1), 1));
    assert_keeps(&serde_json::from_str(stored).unwrap(), &serde_json::json!(review));
}

/// Every field of `old` is in `new`, with the same value.
fn assert_keeps(old: &Value, new: &Value) {
    match old {
        Value::Object(fields) => fields.iter().for_each(|(name, field)| assert_keeps(field, &new[name])),
        Value::Array(items) => (0..).zip(items).for_each(|(at, item)| assert_keeps(item, &new[at])),
        _ => assert_eq!(old, new),
    }
}
