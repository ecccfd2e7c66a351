//! Puzzles, and the rating that picks them.

use std::collections::HashSet;

use tilemax_engine::practice::{Coach, Difficulty, Puzzle, Rating, Theme};
use tilemax_engine::{
    Direction, Effort, Language, Player, PlayerKind, PlayerSettings, Size, Standing, classic,
};

use crate::coach;

fn player(kind: PlayerKind, depth: u8) -> Box<dyn Player> {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort) = (kind, Effort::Depth(depth));
    settings.classic.weights = classic::Weights::untuned();
    settings.build().unwrap()
}

#[test]
fn each_theme_has_puzzles_with_one_answer_that_a_full_search_agrees_with() {
    let mut full = player(PlayerKind::Net, 4);
    for (&theme, seed) in Theme::ALL.iter().zip(1..) {
        let puzzle = coach().puzzle(Some(theme), 1400.0, seed);
        let (assessment, best) = (puzzle.assessment, puzzle.assessment.best());
        assert_eq!(puzzle.theme, Some(theme));
        assert_eq!(full.choose_on(&assessment.board), Ok(Some(best)), "{}", assessment.board);
        assert!(puzzle.lure != best && assessment.board.slide(puzzle.lure).is_some());
        for direction in Direction::ALL.into_iter().filter(|&direction| direction != best) {
            let standing = assessment.standing(direction);
            assert!(matches!(standing, None | Some(Standing::Mistake | Standing::Blunder)));
            assert_eq!(standing.is_some(), assessment.board.slide(direction).is_some());
        }
        for &language in Language::ALL {
            let reason = puzzle.reason(best, language).unwrap().to_lowercase();
            assert!(reason.contains(language.direction(puzzle.lure)), "{reason}");
        }
        assert_eq!(coach().puzzle_on(&assessment.board), Some(puzzle));
    }
}

#[test]
fn every_size_has_puzzles_whose_answer_is_the_hint() {
    let mut settings = PlayerSettings::default();
    settings.effort = Effort::Level(tilemax_engine::Level::Analyse);
    let mut hints = settings.build().unwrap();
    for size in Size::ALL.into_iter().filter(|&size| size != Size::STANDARD) {
        let own = Coach::of_size(size, &settings).unwrap();
        for (theme, seed) in [(Theme::Crowded, 1), (Theme::Rescue, 2)] {
            let puzzle = own.puzzle(Some(theme), 1200.0, seed);
            let board = puzzle.assessment.board;
            assert_eq!((board.size(), puzzle.theme), (size, Some(theme)));
            assert_eq!(hints.choose_on(&board), Ok(Some(puzzle.assessment.best())), "{board:?}");
            assert_eq!((own.puzzle_on(&board), coach().puzzle_on(&board)), (Some(puzzle), None));
        }
    }
}

#[test]
fn a_theme_that_a_size_hardly_has_gives_way() {
    let coach = Coach::of_size("2x4".parse().unwrap(), &PlayerSettings::default()).unwrap();
    assert_ne!(coach.puzzle(Some(Theme::Trap), 900.0, 1).theme, Some(Theme::Trap));
}

#[test]
fn a_seed_repeats_and_a_board_without_a_clear_move_is_no_puzzle() {
    assert_eq!(coach().puzzle(None, 900.0, 5), coach().puzzle(None, 900.0, 5));
    for code in ["0000010000000000", "1212212112122121", "0000000000000000"] {
        assert_eq!(coach().puzzle_on(&code.parse().unwrap()), None);
    }
}

#[test]
fn a_player_outside_the_jury_misses_expert_puzzles_more_than_easy_ones() {
    const COUNT: u32 = 20;
    let mut outsider = player(PlayerKind::Classic, 2);
    let [easy, expert] = [Difficulty::Easy, Difficulty::Expert].map(|band| {
        let aim = Rating::default().aim(Some(band));
        let puzzles = Vec::from_iter((0..COUNT).map(|seed| coach().puzzle(None, aim, seed)));
        let count = |is: &mut dyn FnMut(&Puzzle) -> bool| puzzles.iter().filter(|it| is(it)).count() as u32;
        assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(|it| it.assessment.board)).len() as u32, COUNT);
        assert!(count(&mut |it| it.difficulty.map(Difficulty::of) == Some(band)) >= COUNT - 2);
        count(&mut |it| outsider.choose_on(&it.assessment.board) == Ok(Some(it.assessment.best())))
    });
    assert!(easy >= expert + COUNT / 4, "{easy} and {expert}");
}

#[test]
fn any_rating_gets_a_puzzle() {
    for difficulty in [-500.0, 9000.0, f64::NAN] {
        assert!(coach().puzzle(None, difficulty, 1).difficulty.is_some());
    }
}

#[test]
fn a_rating_finds_the_strength_of_its_player() {
    let mut random = fastrand::Rng::with_seed(1);
    for strength in [800.0, 1400.0, 2000.0] {
        let (mut rating, mut solved) = (Rating::default(), 0);
        for round in 0..400 {
            let difficulty = rating.aim(None);
            let right = random.f64() < 1.0 / (1.0 + 10f64.powf((difficulty - strength) / 400.0));
            let after = rating.after(difficulty as u32, right);
            assert_eq!(after.rating > rating.rating, right);
            (rating, solved) = (after, solved + u32::from(right && round >= 100));
        }
        assert!((rating.rating - strength).abs() < 150.0, "{rating:?} for {strength}");
        assert!((180..225).contains(&solved), "{solved} of 300");
    }
}
