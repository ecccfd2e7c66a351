//! The exact solutions of the small boards, and how near to them the built-in players come.

use tilemax_engine::{Effort, Level, PlayerSettings, Size};
use tilemax_train::Solved;

fn share_at(solved: &Solved, size: Size, games: u64) -> f64 {
    let mut settings = PlayerSettings::default();
    (settings.size, settings.effort) = (size, Effort::Level(Level::Strong));
    let mut player = settings.build().unwrap();
    (0..games).map(|seed| solved.share_kept(&mut *player, seed).unwrap()).sum::<f64>() / games as f64
}

#[test]
#[ignore = "solves 2×4, and plays it for a minute"]
fn the_2x4_player_is_near_the_optimum() {
    let size = "2x4".parse().unwrap();
    let share = share_at(&Solved::new(size, 256).unwrap(), size, 100);
    assert!((0.985..1.0).contains(&share), "{share}");
}

#[test]
#[ignore = "solves 3×3, which takes minutes"]
fn the_3x3_solution_has_its_published_figures() {
    let size = "3x3".parse().unwrap();
    let solved = Solved::new(size, 512).unwrap();
    let opening = solved.opening();
    assert!((opening.points - 5468.49).abs() < 0.01, "{opening:?}");
    assert!((f64::from(opening.chance) - 0.736_774_177).abs() < 1e-6, "{opening:?}");
    let share = share_at(&solved, size, 60);
    assert!((0.985..1.0).contains(&share), "{share}");
}
