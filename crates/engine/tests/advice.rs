//! What players say their values mean, the grades of moves, failures, and how chances are shown.

use std::time::Duration;

use tilemax_engine::Direction::{self, Down, Left, Right, Up};
use tilemax_engine::{
    Advice, Board, Care, Effort, Evaluator, Game, Goal, Grade, Grid, Language, Level, Meaning, Net, Player,
    PlayerError, PlayerKind, PlayerSettings, Review, Reviewer, SettingsError, Share, Standing, Values,
};

fn player(kind: PlayerKind, effort: Effort, goal: Goal) -> Box<dyn Player> {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort, settings.goal) = (kind, effort, goal);
    settings.build().unwrap()
}

fn advice(kind: PlayerKind, depth: u8, goal: Goal, board: &str) -> Advice {
    player(kind, Effort::Depth(depth), goal).advise(&board.parse().unwrap()).unwrap()
}

#[test]
fn each_player_says_what_its_values_mean_on_the_board_in_hand() {
    let survival = |tile| Meaning::Survival { moves: Net::HORIZON, tile };
    for (kind, goal, meaning) in [
        (PlayerKind::Net, Goal::Survive, survival(None)),
        (PlayerKind::Net, Goal::Tile(32), survival(Some(32))),
        (PlayerKind::Net, Goal::Tile(16), survival(None)),
        (PlayerKind::Classic, Goal::Tile(32), Meaning::TileRating { tile: 32 }),
        (PlayerKind::Classic, Goal::Tile(16), Meaning::Rating),
        (PlayerKind::Greedy, Goal::Tile(32), Meaning::Points),
        (PlayerKind::Random, Goal::Survive, Meaning::Random),
    ] {
        let board = "1234002100010000";
        let advice = advice(kind, 1, goal, board);
        assert_eq!(advice.meaning, meaning);
        assert_eq!(advice.values, player(kind, Effort::Depth(1), goal).values(&board.parse().unwrap()));
        assert_eq!(meaning.heading(Language::English).is_some(), meaning.is_chance());
    }
}

#[test]
fn moves_that_are_mirror_images_are_all_the_best() {
    for depth in 0..=8 {
        let advice = advice(PlayerKind::Classic, depth, Goal::Survive, "1000000000000001");
        assert_eq!(Direction::ALL.map(|to| advice.standing(to)), [Some(Standing::Best); 4], "{advice:?}");
    }
}

#[test]
fn only_chances_are_graded() {
    let standings = |meaning| {
        let advice = Advice::new(Values([Some(0.89), Some(0.9), Some(0.5), None]), meaning);
        Direction::ALL.map(|direction| advice.standing(direction))
    };
    let [best, good, worse] = [Standing::Best, Standing::Good, Standing::Worse].map(Some);
    assert_eq!(standings(Meaning::Tile { tile: 2048 }), [good, best, Some(Standing::Blunder), None]);
    assert_eq!(standings(Meaning::TileRating { tile: 2048 }), [worse, best, worse, None]);
}

/// Judges every board as a net that looks two moves ahead does.
struct TwoMovesAhead(tilemax_engine::internals::NetPlayer);

impl Evaluator for TwoMovesAhead {
    fn id(&self) -> String {
        "two moves".into()
    }

    fn risks(&mut self, board: &Grid, _: Care) -> Values {
        Values(self.0.risks(&board.board().unwrap()).map(|risk| risk.map(f64::from)))
    }
}

#[test]
fn a_hint_and_a_review_that_search_alike_grade_alike() {
    let net = || tilemax_engine::internals::NetPlayer::new(Net::embedded(), Effort::Depth(2), Goal::Survive);
    let mut game = Game::new(3);
    game.play_out(&mut *player(PlayerKind::Greedy, Effort::default(), Goal::Survive));
    let mut reviewer =
        Reviewer::with_evaluator(&game.record(), Box::new(TwoMovesAhead(net().unwrap()))).unwrap();
    assert_eq!(reviewer.step(), 1.0 / game.moves() as f64);
    let review: Review = reviewer.finish();
    assert!(review.net == "two moves" && !review.mistakes.is_empty());

    let mut hinter = net().unwrap();
    for ((board, turn), number) in game.history().zip(1..) {
        let grade = match hinter.advise(&board).unwrap().standing(turn.direction).unwrap() {
            Standing::Inaccuracy => Some(Grade::Inaccuracy),
            Standing::Mistake => Some(Grade::Mistake),
            Standing::Blunder => Some(Grade::Blunder),
            _ => None,
        };
        assert_eq!(grade, review.mistake(number).map(|mistake| mistake.grade), "move {number}");
    }
}

/// A player that writes only what the trait demands, and always wants the same move.
struct Stubborn(Option<Direction>);

impl Player for Stubborn {
    fn values(&mut self, _: &Board) -> Values {
        Values::from_fn(|direction| (Some(direction) == self.0).then_some(1.0))
    }
}

/// A player that gives these answers in turn, unchecked.
struct Scripted(Vec<Result<Option<Direction>, PlayerError>>);

impl Player for Scripted {
    fn values(&mut self, _: &Board) -> Values {
        Values::default()
    }

    fn try_choose(&mut self, _: &Board) -> Result<Option<Direction>, PlayerError> {
        self.0.remove(0)
    }
}

#[test]
fn a_failure_is_never_a_finished_game() {
    let start = Game::from_board("1000000000000000".parse().unwrap(), 1);
    let broken = PlayerError::Failed("it crashed".into());
    let players: [(Box<dyn Player>, _, _); 5] = [
        (Box::new(Stubborn(None)), PlayerError::NoMove, 0),
        (Box::new(Stubborn(Some(Up))), PlayerError::IllegalMove(Up), 0),
        (Box::new(Scripted(vec![Ok(Some(Left))])), PlayerError::IllegalMove(Left), 0),
        (Box::new(Scripted(vec![Ok(Some(Down)), Ok(None)])), PlayerError::NoMove, 1),
        (Box::new(Scripted(vec![Ok(Some(Right)), Err(broken.clone())])), broken, 1),
    ];
    for (mut player, error, moves) in players {
        let mut game = start.clone();
        assert_eq!((game.try_play_out(&mut *player), game.moves()), (Err(error), moves));
    }
    assert_eq!(Stubborn(None).advise(&start.board()), Err(PlayerError::NoMove));
    assert_eq!(Stubborn(Some(Down)).advise(&start.board()).unwrap().meaning, Meaning::Rating);

    let mut game = start;
    assert_eq!(game.try_play_out(&mut *player(PlayerKind::Random, Effort::default(), Goal::Survive)), Ok(()));
    assert!(game.is_over() && Stubborn(None).try_choose(&game.board()) == Ok(None));
}

#[test]
fn one_effort_is_chosen_or_else_the_default() {
    let time = Duration::from_millis(5);
    let chosen = |level, depth, time| Effort::chosen(level, depth, time, Level::Analyse);
    assert_eq!(chosen(None, None, None), Ok(Effort::Level(Level::Analyse)));
    assert_eq!(chosen(Some(Level::Fast), None, None), Ok(Effort::Level(Level::Fast)));
    assert_eq!(chosen(None, Some(2), None), Ok(Effort::Depth(2)));
    assert_eq!(chosen(None, None, Some(time)), Ok(Effort::Time(time)));
    assert_eq!(chosen(None, Some(2), Some(time)), Err(SettingsError::SeveralEfforts));
}

#[test]
fn only_a_certainty_is_shown_as_one() {
    for (chance, shown) in [
        (0.0, "0%"),
        (1e-9, "<0.0001%"),
        (0.000012, "0.0012%"),
        (0.0049, "0.49%"),
        (0.5, "50.0%"),
        (0.9996, "99.960%"),
        (0.999998, "99.9998%"),
        (1.0 - 1e-12, ">99.9999%"),
        (1.0, "100%"),
    ] {
        assert_eq!(Language::English.chance(chance), shown);
    }
    assert_eq!(Language::Vietnamese.chance(0.123), "12,3%");
}

#[test]
fn an_interval_has_width_when_every_try_ends_alike() {
    assert_eq!(Language::English.interval(Share::new(1.0, 61.0)), "94.1% to 100%");
    assert_eq!(Language::English.interval(Share::new(0.0, 61.0)), "0% to 5.9%");
    assert_eq!(Language::English.interval(Share::new(0.5, 100.0)), "40.4% to 59.6%");
    assert_eq!(Share::with_ci95(1.0, 0.0, 61), Share::new(1.0, 61.0));
    assert!((Share::with_ci95(0.7, 0.01, 100).margin() - 0.01).abs() < 0.0002);
}
