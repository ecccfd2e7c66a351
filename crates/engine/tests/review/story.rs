//! A review tells one story, whoever played.

use fastrand::Rng;
use tilemax_engine::Language::English;
use tilemax_engine::{
    Direction, Game, Language, Level, LostBy, Mistake, Net, PlayerKind, Record, Review, Reviewer, Skill,
};

use crate::grading::Fixed;
use crate::planting::player;
use crate::{game_by, one_move, review};

/// The net's game with one move in `slips` made at random, until it ends or has so many moves.
pub fn careless_game(start: Game, slips: u32, most_moves: usize) -> Record {
    let mut net = player(PlayerKind::Net, Level::Instant, &Net::embedded());
    let (mut rng, mut game) = (Rng::with_seed(start.seed()), start);
    while let Some(good) = net.choose(&game.board()).filter(|_| game.moves() < most_moves) {
        let slip = rng.choice(Vec::from_iter(game.board().legal_moves())).filter(|_| rng.u32(..slips) == 0);
        game.play(slip.unwrap_or(good));
    }
    game.record()
}

/// A beginner's first strategy: left, else up, else right, else down.
fn corner_game(seed: u64) -> Record {
    use Direction::*;
    let mut game = Game::new(seed);
    while [Left, Up, Right, Down].into_iter().any(|direction| game.play(direction).is_some()) {}
    game.record()
}

fn assert_agrees(review: &Review) {
    let (summary, headline) = (review.summary(English).join("\n"), review.headline(English).unwrap());
    let check = |holds: bool, rule: &str| assert!(holds, "{rule}:\n{summary}\n{:?}", review.key_moments);
    let turned = review.turning_point.and_then(|number| review.mistake(number));

    check(review.lost_by.is_some() == review.board.is_over(), "a lost game, and no other, has a cause");
    check(review.lost_by.is_some() == review.turning_point.is_some(), "a cause has a turning point");
    if let Some(number) = review.turning_point {
        check(headline.contains(&format!("move {}", English.number(number as u64))), "the headline names it");
    }
    match review.lost_by {
        Some(LostBy::Choices) => {
            check(turned.is_some_and(|it| it.decisive && !it.escaped), "it turned on a mistake that lasted");
            check(turned.is_some_and(|it| review.key_moments.contains(&it.number)), "that is a key moment");
            check(!summary.contains("luck"), "choices are not called luck");
        }
        Some(LostBy::Luck) => {
            check(turned.is_none_or(|it| !it.decisive), "a risk that came off badly is not luck");
            check(
                headline.contains("new tile") && !headline.contains("choice"),
                "luck is not called a choice",
            );
        }
        None => check(!headline.contains("lost") && !headline.contains("turned"), "an open game is not lost"),
    }

    let falls: [fn(&Mistake) -> f64; 2] = [|it| it.best_chance - it.chance, |it| it.risk - it.best_risk];
    for fall in falls {
        let largest = |mistakes: &mut dyn Iterator<Item = &Mistake>| mistakes.map(fall).fold(0.0, f64::max);
        let shown = largest(&mut review.key_moments.iter().map(|&number| review.mistake(number).unwrap()));
        check(shown == largest(&mut review.mistakes.iter()), "the largest fall is a key moment");
    }
    for (number, it) in (1..).zip(&review.verdicts) {
        let fall = (it.best_chance - it.chance).max(it.risk - it.best_risk);
        check(fall < 0.05 || review.mistake(number).is_some(), "a move that cost 5 points has a grade");
    }
    for mistake in &review.mistakes {
        check(
            mistake.sound[mistake.best as usize] && !mistake.sound[mistake.played as usize],
            "it has an answer",
        );
        check(!(mistake.escaped && mistake.decisive), "no mistake both passed and lasted");
        check(mistake.consequence(English).contains("got away") == mistake.escaped, "an escape is told");
    }
    if review.mistakes.is_empty() && review.accuracy < Some(95.0) {
        check(summary.contains("a little at a time"), "a low accuracy with no mistake has a reason");
    }
    let has_lesson = summary.contains("habit") || summary.contains("Choose one corner");
    check(has_lesson == review.topic().is_some(), "a lesson has its page");
    check(!(has_lesson && review.is_expert()), "an expert gets no lesson");
    let lines = Vec::from_iter(Language::ALL.iter().map(|&language| review.summary(language).len()));
    check(lines.iter().all(|&count| count == lines[0]), "every language says as much");
}

#[test]
fn every_sentence_agrees_for_every_kind_of_player() {
    let endgame = |seed| Game::from_board("edcb368a21540012".parse().unwrap(), seed);
    let players: [(u64, &dyn Fn(u64) -> Record); 7] = [
        (40, &|seed| game_by(PlayerKind::Random, seed)),
        (25, &|seed| game_by(PlayerKind::Greedy, seed)),
        (25, &corner_game),
        (6, &|seed| careless_game(Game::new(seed), 3, 3000)),
        (25, &|seed| careless_game(Game::new(seed), 2, 30 + 10 * seed as usize)),
        (15, &|seed| careless_game(endgame(seed), 30, 400)),
        (30, &|seed| careless_game(endgame(seed), u32::MAX, 400)),
    ];
    let reviews = players.map(|(games, play)| Vec::from_iter((0..games).map(|seed| review(&play(seed)))));
    reviews.iter().flatten().for_each(assert_agrees);

    let count = |player: usize, cause| reviews[player].iter().filter(|it| it.lost_by == Some(cause)).count();
    assert!((0..3).map(|beginner| count(beginner, LostBy::Luck)).sum::<usize>() <= 1);
    assert!(count(6, LostBy::Luck) > 0, "the net's own losses include bad luck");
    let told =
        reviews[0].iter().filter(|review| review.notes(English).concat().contains("Choose one corner"));
    assert!(told.count() >= 25);
}

#[test]
fn a_needless_risk_that_came_off_badly_is_a_choice() {
    let game = r#"{"format":"tilemax-game","version":1,"start":"9876345402321121","turns":"Uc"}"#;
    let review = review(&Record::from_json(game).unwrap());
    assert_eq!((review.lost_by, review.turning_point), (Some(LostBy::Choices), Some(1)));
    assert!(review.headline(English).unwrap().contains("a needless risk at move 1"));
}

#[test]
fn a_risk_that_could_not_be_avoided_is_luck() {
    // Only left and right are legal, and each lets one new tile end the game.
    let game = r#"{"format":"tilemax-game","version":1,"start":"3673543223416115","turns":"Lf"}"#;
    let reviewer = Reviewer::with_evaluator(&Record::from_json(game).unwrap(), Box::new(Fixed([0.2; 4])));
    let review = reviewer.unwrap().finish();
    assert_eq!((review.lost_by, review.turning_point), (Some(LostBy::Luck), Some(1)));
    assert_eq!(
        review.headline(English).unwrap(),
        "The game turned on bad luck at move 1: the new tile took your chance of 2048 from 80% to 0%."
    );
}

#[test]
fn no_figure_promises_more_than_the_new_tiles_leave() {
    // After up, a 4 in the third row comes one time in 20, and then nine times in ten the next tile ends the game.
    let jammed = review(&one_move("1357142603471415", Direction::Up)).verdicts[0];
    assert!((0.045..0.07).contains(&jammed.risk) && (0.92..0.955).contains(&jammed.chance), "{jammed:?}");
    // After up a 2 ends the game, and a 4 leaves it wide open.
    let gambled = review(&one_move("a984565214311212", Direction::Up)).verdicts[0];
    assert!((0.9..0.91).contains(&gambled.risk) && (0.09..0.1).contains(&gambled.chance), "{gambled:?}");
}

#[test]
fn a_low_accuracy_with_no_mistake_says_why() {
    let risks = Box::new(Fixed([0.012, 0.01, 0.02, 0.02]));
    let review =
        Reviewer::with_evaluator(&one_move("0000012002100000", Direction::Up), risks).unwrap().finish();
    assert!(review.mistakes.is_empty() && review.accuracy < Some(80.0));
    assert!(review.headline(English).unwrap().starts_with("No one move cost enough"));
    assert_eq!(review.summary(English).len(), 2);
}

#[test]
fn a_slip_that_good_play_shrugs_off_is_told_at_the_players_level() {
    let simulate = |board, direction| {
        let mistake = review(&one_move(board, direction)).mistakes[0];
        let simulated = mistake.simulate(&Net::embedded(), Skill::new(0.6).unwrap());
        mistake.consequence_in(simulated.as_ref(), English)
    };
    assert!(simulate("9870542021000001", Direction::Down).starts_with("Simulated at your level"));
    assert!(simulate(crate::LAST_CHANCE, Direction::Up).starts_with("Your move took your chance of 2048"));
}
