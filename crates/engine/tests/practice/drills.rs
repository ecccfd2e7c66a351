//! Drills and the path.

use tilemax_engine::Direction::{Down, Left, Right, Up};
use tilemax_engine::practice::{Corner, Drill, DrillEnding, Formation, Habit, Lesson};
use tilemax_engine::{Direction, Effort, Goal, Language, Level, PlayerSettings, Standing};

use crate::coach;

/// Left loses whichever tile comes, and down lines up two pairs.
const RUSHED: &str = "8765465435434305";

fn from(code: &str) -> Drill {
    Drill::from_board(code.parse().unwrap(), 1).unwrap()
}

fn grade(drill: &mut Drill) {
    while let Some(question) = drill.question() {
        drill.learn(coach().answer(&question).unwrap());
    }
}

/// Plays the engine's best move of those that the drill takes, to its end.
fn play_out(drill: &mut Drill) -> Option<DrillEnding> {
    let mut settings = PlayerSettings::default();
    (settings.effort, settings.goal) = (Effort::Level(Level::Fast), Goal::Tile(drill.tile()));
    let mut player = settings.build().unwrap();
    while drill.ending().is_none() {
        let mut moves = Vec::from_iter(player.values(&drill.game().board()).iter());
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        assert!(moves.into_iter().any(|(direction, _)| drill.play(direction) == Ok(true)));
    }
    drill.ending()
}

#[test]
fn every_goal_can_be_made_from_every_formation() {
    for (goal, &formation) in
        Drill::GOALS.into_iter().flat_map(|goal| Formation::ALL.iter().map(move |it| (goal, it)))
    {
        // Even the engine seldom makes this one, and its drill says so.
        if (goal, formation) == (65536, Formation::Adrift) {
            continue;
        }
        let made = (0..100).find_map(|seed| {
            let mut drill = Drill::new(goal, formation, Corner::BottomRight, seed).unwrap();
            let start = drill.game().board();
            assert_eq!((drill.tile(), start.max_tile()), (goal, goal / 2));
            assert!(
                matches!(formation, Formation::Jumbled | Formation::Adrift) || start.tiles()[15] == goal / 2
            );
            (play_out(&mut drill) == Some(DrillEnding::Made)).then_some(drill)
        });
        let drill = made.unwrap_or_else(|| panic!("{goal} from {formation}"));
        assert_eq!((drill.game().board().max_tile(), drill.progress()), (goal, 1.0));
    }
    assert!(Drill::new(256, Formation::Snake, Corner::TopLeft, 0).is_none());
}

#[test]
fn moves_do_not_wait_for_grades_and_the_newest_is_graded_first() {
    let mut drill = Drill::new(512, Formation::Snake, Corner::TopLeft, 3).unwrap();
    let moves = [Left, Up, Right, Up].into_iter().filter(|&to| drill.play(to) == Ok(true)).count();
    assert!(moves >= 2 && drill.game().moves() == moves && drill.notable().is_none());
    drill.learn(coach().answer(&drill.question().unwrap()).unwrap());
    assert_eq!(Vec::from_iter(drill.grades().map(|graded| graded.ago)), [0]);
    grade(&mut drill);
    assert_eq!(drill.grades().count(), moves);
    // The present board was assessed ahead, so the next grade needs no question.
    drill.play(drill.game().board().legal_moves().next().unwrap()).unwrap();
    assert_eq!(drill.grades().next().map(|graded| graded.ago), Some(0));
}

#[test]
fn a_take_back_mends_the_board_and_not_the_figures() {
    let mut drill = from(RUSHED);
    drill.play(Left).unwrap();
    assert_eq!(drill.summary(Language::English), ["The board locked after 1 move, short of 1024."]);
    grade(&mut drill);
    let lost = drill.tally();
    assert_eq!((lost.accuracy, lost.graded, lost.streak), (Some(0.0), [0, 0, 1], 0));
    assert_eq!(drill.notable().and_then(|graded| graded.standing()), Some(Standing::Blunder));
    assert!(drill.chance().unwrap() > 0.3 && drill.own_chance().unwrap() < 0.001);

    assert!(drill.take_back() && !drill.take_back());
    drill.play(Down).unwrap();
    assert_eq!((drill.tally(), drill.take_backs(), drill.ending()), (lost, 1, None));
}

#[test]
fn a_move_after_a_hint_counts_for_nothing() {
    let mut drill = from(RUSHED);
    drill.ask_for_hint();
    grade(&mut drill);
    let best = drill.hint().unwrap().best();
    assert_ne!(best, Left);
    drill.play(best).unwrap();
    assert!(drill.hint().is_none() && drill.tally().streak == 0);
}

#[test]
fn the_engines_own_moves_make_a_perfect_drill() {
    let mut drill = Drill::of_lesson(Lesson::Space, 1);
    while let Some(question) = drill.question() {
        let assessment = coach().answer(&question).unwrap();
        drill.learn(assessment);
        drill.play(assessment.best()).unwrap();
    }
    let tally = drill.tally();
    assert_eq!((tally.streak, tally.graded, tally.kept), (drill.game().moves(), [0; 3], 1.0));
    assert_eq!(drill.own_chance(), drill.chance());
    assert!(drill.summary(Language::English).contains(&"No move was marked.".into()));
}

#[test]
fn the_solver_grades_a_hard_endgame_and_not_an_easy_one() {
    let is_solved = |code| {
        let mut drill = from(code);
        drill.play(Left).unwrap();
        drill.learn(coach().answer(&drill.question().unwrap()).unwrap());
        coach().answer(&drill.question().unwrap()).unwrap().solved
    };
    assert_eq!(["edcb789a65320011", "9876012000010000"].map(is_solved), [true, false]);
}

#[test]
fn a_stored_drill_goes_on_as_it_was() {
    let mut drill = Drill::new(2048, Formation::Block, Corner::TopRight, 9).unwrap();
    [Down, Left, Up, Right].into_iter().for_each(|to| _ = drill.play(to));
    drill.take_back();
    drill.ask_for_hint();
    let resumed =
        Drill::resume(&serde_json::from_str(&serde_json::to_string(drill.stored()).unwrap()).unwrap());
    assert_eq!((resumed.game(), resumed.stored()), (drill.game(), drill.stored()));
    assert!(resumed.wants_hint() && resumed.take_backs() == 1);
    assert!(Drill::from_board("1212212112122121".parse().unwrap(), 0).is_none());
}

#[test]
fn each_lesson_can_be_passed_in_a_short_while_and_the_last_makes_2048() {
    for &lesson in Lesson::ALL {
        let mut drill = Drill::of_lesson(lesson, 2);
        // Its first move can follow the advice.
        assert!([Left, Up].into_iter().any(|to| drill.clone().play(to) == Ok(true)), "{lesson}");
        assert_eq!(play_out(&mut drill), Some(DrillEnding::Made), "{lesson}");
        assert!((5..140).contains(&drill.game().moves()), "{lesson}: {}", drill.game().moves());
        assert_eq!(drill.game().board().max_tile(), lesson.goal());
    }
    assert_eq!(Lesson::ALL.last().map(|lesson| lesson.goal()), Some(2048));
}

#[test]
fn a_lesson_refuses_a_broken_habit_but_never_every_move() {
    let mut drill = Drill::of_lesson(Lesson::Directions, 0);
    assert_eq!([Right, Down].map(|to| drill.play(to)), [Err(Habit::Corner), Err(Habit::Corner)]);
    assert_eq!(drill.game().moves(), 0);
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = Vec::new();
    for seed in 0..200 {
        let mut drill = Drill::of_lesson(Lesson::Order, seed);
        while drill.ending().is_none() {
            let mut moves = Direction::ALL;
            random.shuffle(&mut moves);
            assert!(
                moves.into_iter().any(|to| drill.play(to).inspect_err(|&it| refused.push(it)) == Ok(true))
            );
        }
    }
    assert!(refused.contains(&Habit::Directions));
}
