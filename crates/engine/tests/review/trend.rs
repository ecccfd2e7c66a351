//! Several games, taken together.

use tilemax_engine::Language::English;
use tilemax_engine::{Course, Direction, MistakeKind, Review, Trend};

use crate::{LAST_CHANCE, one_move, review};

fn with_accuracies(accuracies: &[f64]) -> Vec<Review> {
    let mut review = review(&one_move(LAST_CHANCE, Direction::Down));
    let each = |&accuracy: &f64| {
        review.accuracy = Some(accuracy);
        review.clone()
    };
    accuracies.iter().map(each).collect()
}

#[test]
fn a_trend_must_stand_out_from_how_games_differ_anyway() {
    let course = |accuracies: &[f64]| Trend::new(&with_accuracies(accuracies)).course;
    assert_eq!(course(&[70.0, 72.0, 71.0, 80.0, 83.0, 81.0]), Some(Course::Rising));
    assert_eq!(course(&[80.0, 83.0, 81.0, 70.0, 72.0, 71.0]), Some(Course::Falling));
    assert_eq!(course(&[60.0, 85.0, 70.0, 90.0, 65.0, 80.0]), Some(Course::Steady));
    assert_eq!(course(&[50.0, 60.0, 70.0, 80.0, 90.0]), None);
    assert_eq!(Trend::new::<tilemax_engine::Board>(&[]).summary(English), ["There was no choice to judge."]);
}

#[test]
fn the_habit_is_the_one_that_recurs() {
    let corner = review(&one_move("a980642021000001", Direction::Down));
    let crowded = review(&one_move(LAST_CHANCE, Direction::Up));
    let trend = Trend::new(&[corner.clone(), crowded.clone(), corner.clone()]);
    assert_eq!((trend.habit, trend.habit_games), (Some(MistakeKind::Corner), 2));
    assert!(trend.summary(English).last().unwrap().contains("the most in 2 of 3 games. Keep your largest"));
    assert_eq!(Trend::new(&[corner, crowded]).summary(English).last().unwrap(), "No one habit recurs.");
}
