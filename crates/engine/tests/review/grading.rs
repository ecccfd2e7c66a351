//! Pins the grading. Stored reviews are made again only when the version changes, so a change to these figures
//! must come with a new `Review::VERSION`.

use tilemax_engine::{Care, Direction, Evaluator, Grade, Grid, LostBy, PlayerKind, Review, Reviewer, Values};

use crate::{game_by, one_move, review};

/// Gives the same risks on every board, to the moves that are legal there.
pub struct Fixed(pub [f64; 4]);

impl Evaluator for Fixed {
    fn id(&self) -> String {
        "fixed".into()
    }

    fn risks(&mut self, board: &Grid, _: Care) -> Values {
        Values::from_fn(|direction| board.slide(direction).map(|_| self.0[direction as usize]))
    }
}

/// Each empty cell that a move leaves takes two fifths off its risk.
struct Roomy;

impl Evaluator for Roomy {
    fn id(&self) -> String {
        "roomy".into()
    }

    fn risks(&mut self, board: &Grid, _: Care) -> Values {
        Values::from_fn(|direction| {
            Some(board.slide(direction)?.board.empty_cells().fold(0.5, |risk, _| 0.6 * risk))
        })
    }
}

fn up_against(risks: [f64; 4]) -> Review {
    let record = one_move("0000012002100000", Direction::Up);
    Reviewer::with_evaluator(&record, Box::new(Fixed(risks))).unwrap().finish()
}

#[test]
fn a_grade_follows_the_odds_or_five_points_of_risk() {
    use Grade::*;
    for (played, best, grade) in [
        (0.0140, 0.01, None),
        (0.0155, 0.01, Some(Inaccuracy)),
        (0.0195, 0.01, Some(Inaccuracy)),
        (0.0205, 0.01, Some(Mistake)),
        (0.0380, 0.01, Some(Mistake)),
        (0.0410, 0.01, Some(Blunder)),
        (0.000_01, 0.000_001, None),
        (0.44, 0.4, None),
        (0.46, 0.4, Some(Inaccuracy)),
        (1.0, 0.99, None),
    ] {
        let review = up_against([played, best, 1.0, 1.0]);
        assert_eq!(review.mistake(1).map(|mistake| mistake.grade), grade, "{played} against {best}");
    }
}

#[test]
fn a_move_nearly_as_good_as_the_best_is_a_right_answer() {
    assert_eq!(up_against([0.5, 0.01, 0.012, 0.03]).mistakes[0].sound, [false, true, true, false]);
}

#[test]
fn a_whole_game_is_graded_as_it_was() {
    let record = game_by(PlayerKind::Random, 1);
    let review = Reviewer::with_evaluator(&record, Box::new(Roomy)).unwrap().finish();
    let counts = Grade::ALL.map(|grade| review.count(grade));
    let story = (review.lost_by, review.turning_point, &review.key_moments[..]);
    assert_eq!(
        (Review::VERSION, review.moves, review.accuracy, counts, story),
        (2, 127, Some(61.985274), [18, 10, 1], (Some(LostBy::Choices), Some(114), &[97, 98, 114][..]))
    );
}

/// This also pins how deep the net searches. A new net changes the figures too, and needs no new version.
#[test]
fn the_built_in_net_grades_a_game_as_it_did() {
    let review = review(&game_by(PlayerKind::Greedy, 1));
    let counts = Grade::ALL.map(|grade| review.count(grade));
    assert_eq!(
        (Review::VERSION, review.moves, review.accuracy, counts),
        (2, 373, Some(90.128023), [3, 7, 2])
    );
}
