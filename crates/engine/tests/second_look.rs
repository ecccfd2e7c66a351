//! The slow work that follows a hint: a person's skill, their simulated chances, and the endgame solver.

mod common;

use common::board;
use tilemax_engine::Direction::{Down, Left, Up};
use tilemax_engine::{Effort, Endgame, Game, Goal, Hint, Language, Level, Net, PlayerKind, PlayerSettings};
use tilemax_engine::{Record, SecondLook, Simulation, Skill};

/// Left and right lose at once, and up is illegal.
const ONLY_DOWN_LIVES: &str = "8765465435434305";

fn settings(kind: PlayerKind, effort: Effort) -> PlayerSettings {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort) = (kind, effort);
    settings
}

fn games(kind: PlayerKind, depth: u8) -> Vec<Record> {
    let mut player = settings(kind, Effort::Depth(depth)).build().unwrap();
    let play = |seed| {
        let mut game = Game::new(seed);
        game.play_out(&mut *player);
        game.record()
    };
    (0..4).map(play).collect()
}

#[test]
fn better_players_show_more_skill() {
    let players = [(PlayerKind::Random, 0), (PlayerKind::Classic, 0), (PlayerKind::Net, 1)];
    let skill = |(kind, depth)| Skill::of(&games(kind, depth), &Net::embedded()).unwrap().share();
    let [random, habit, net] = players.map(skill);
    assert!(random < 0.2 && (0.35..0.65).contains(&habit) && net > 0.9, "{random} {habit} {net}");
}

#[test]
fn no_skill_is_taken_from_a_few_moves_or_from_auto_play() {
    let mut automatic = games(PlayerKind::Greedy, 0);
    automatic.iter_mut().for_each(|record| record.aids = vec!["autoplay".into()]);
    for records in [vec![], vec![Game::new(1).record()], automatic] {
        assert_eq!(Skill::of(&records, &Net::embedded()), None);
    }
}

#[test]
fn a_weak_player_is_told_of_a_tile_within_reach_and_an_expert_board_is_not_simulated() {
    let start =
        |share, code| Simulation::new(&Net::embedded(), Skill::new(share)?, &board(code), Goal::Survive);
    let [weak, strong] = [0.2, 0.9].map(|share| start(share, ONLY_DOWN_LIVES).unwrap().finish());
    assert_eq!((weak.tile, strong.tile), (512, 2048));
    assert_eq!((strong.chances.get(Left), strong.chances.get(Up)), (Some(0.0), None));
    assert!(strong.chances.get(Down) > Some(0.25));
    assert!(strong.describe(Language::English).ends_with("after down, <5% after right or left."));
    assert!(start(0.9, "1edb29ca23660212").is_none());
}

#[test]
fn a_hard_endgame_stays_unsure_until_it_has_the_solvers_chances() {
    let (settings, board) =
        (settings(PlayerKind::Net, Effort::Level(Level::Analyse)), board("1edb29ca23660212"));
    let quick = Hint::new(&board, settings.build().unwrap().advise(&board).unwrap());
    let mut look = SecondLook::new(&settings, quick, None).unwrap();
    while look.work() {
        assert!(look.hint().advice.is_unsure() && look.solved().is_some());
    }
    let mut endgame = Endgame::new(&settings, &board).unwrap();
    while endgame.work() {}
    assert_eq!(look.hint().advice, endgame.advice());
    assert!(quick.advice.is_unsure() && !look.hint().advice.is_unsure());
}
