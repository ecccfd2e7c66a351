//! A player's own mistakes, and what is offered after a review.

use std::collections::HashSet;

use tilemax_engine::practice::{Card, Deck, Lesson, NextStep, Theme};
use tilemax_engine::{
    Direction, Game, Language, MistakeKind, Net, PlayerKind, PlayerSettings, Record, Review,
};

use crate::coach;

const MINUTE: u64 = 60_000;
const DAY: u64 = 1440 * MINUTE;
const NOW: u64 = 20_000 * DAY;

/// Left loses whichever tile comes, and down lines up two pairs.
fn card_on(board: &str) -> Card {
    let json = format!(r#"{{"board": "{board}", "played": "left", "kind": "crowded", "answers": []}}"#);
    serde_json::from_str(&json).unwrap()
}

fn card() -> Card {
    card_on("8765465435434305")
}

fn reviewed(seed: u64) -> (Review, Record) {
    let mut settings = PlayerSettings::default();
    settings.kind = PlayerKind::Greedy;
    let mut game = Game::new(seed);
    game.play_out(&mut *settings.build().unwrap());
    (Review::new(&game.record(), Net::embedded()).unwrap(), game.record())
}

#[test]
fn a_game_gives_a_few_of_its_own_mistakes_and_auto_play_gives_none() {
    let mut total = 0;
    for (review, mut record) in (0..4).map(reviewed) {
        let cards = Card::from_game(&review, &record);
        let keys = Vec::from_iter(review.mistakes.iter().map(|mistake| card_on(&mistake.board.code()).key()));
        assert!(cards.len() <= 5 && cards.iter().all(|card| keys.contains(&card.key())));
        total += cards.len();
        record.aids = vec!["autoplay".into()];
        assert_eq!(Card::from_game(&review, &record), []);
    }
    assert!(total >= 3, "{total}");
}

#[test]
fn a_mistake_comes_back_turned_another_way_each_time() {
    let (mut card, mut seen) = (card(), HashSet::from(["8765465435434305".to_owned()]));
    for _ in 0..7 {
        let puzzle = coach().recall(&card).unwrap();
        let board = puzzle.assessment.board;
        assert!(seen.insert(board.code()));
        assert_eq!(card_on(&board.code()).key(), card.key());
        let after = |direction: Direction| board.slide(direction).unwrap().board;
        let is_fatal = |to| after(to).spawns().all(|(tile, _)| after(to).with_spawn(tile).unwrap().is_over());
        assert!(is_fatal(puzzle.lure) && !puzzle.assessment.approves(puzzle.lure));
        assert!(!is_fatal(puzzle.assessment.best()));
        card.answer(false, NOW);
    }
}

#[test]
fn right_answers_lengthen_the_wait_until_it_is_learnt_and_a_wrong_one_shortens_it() {
    let (mut card, mut now, mut waits) = (card(), NOW, Vec::new());
    assert_eq!(Deck::of([&card], now).due, 1);
    loop {
        let mut failed = card.clone();
        failed.answer(false, now);
        assert!((now + 1..=now + 10 * MINUTE).contains(&failed.due().unwrap()));
        card.answer(true, now);
        let Some(due) = card.due() else { break };
        assert_eq!([due - 1, due].map(|time| Card::next([&card], time).is_some()), [false, true]);
        waits.push(due - now);
        now = due;
    }
    assert!(waits.len() == 3 && waits.is_sorted() && waits[1] >= DAY, "{waits:?}");
    assert_eq!(Deck::of([&card], u64::MAX), Deck { learnt: 1, ..Deck::default() });
}

#[test]
fn a_wrong_clock_does_not_break_the_schedule() {
    let mut card = card();
    [NOW, NOW + MINUTE, NOW - 400 * DAY].into_iter().for_each(|at| card.answer(true, at));
    assert!(card.due().is_some_and(|due| (NOW..NOW + 30 * DAY).contains(&due)));
    card.answer(false, u64::MAX);
    assert!(card.due().is_some());
}

#[test]
fn a_mistake_that_has_come_back_is_asked_before_a_new_one() {
    let (new, mut old) = (card_on("8765465435434315"), card());
    old.answer(false, NOW);
    assert_eq!(Card::next([&new, &old], NOW), Some(&new));
    assert_eq!(Card::next([&new, &old], NOW + DAY), Some(&old));
    assert_eq!(
        Deck::of([&old], NOW).describe(Language::English),
        "All done for now. The next comes back in 1 minute."
    );
}

#[test]
fn after_a_review_comes_the_path_then_mistakes_then_the_habit_then_the_next_tile() {
    let (mut review, _) = reviewed(0);
    review.habit = Some(MistakeKind::Trap);
    assert_eq!(NextStep::after(&review, &[], 3), NextStep::Lesson { lesson: Lesson::Corner });
    assert_eq!(
        NextStep::after(&review, &[Lesson::Corner], 3),
        NextStep::Lesson { lesson: Lesson::Directions }
    );
    assert_eq!(NextStep::after(&review, Lesson::ALL, 3), NextStep::Mistakes { due: 3 });
    review.board = "c000000000000001".parse().unwrap();
    assert_eq!(NextStep::after(&review, &[], 0), NextStep::Puzzles { theme: Theme::Trap });
    review.habit = None;
    assert_eq!(NextStep::after(&review, &[], 0), NextStep::Drill { goal: 8192 });
}
