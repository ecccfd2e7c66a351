//! Whether the chances that a drill states come true.

use cpu_time::ProcessTime;
use tilemax_engine::practice::{Coach, Corner, Drill, DrillEnding, Formation};
use tilemax_engine::{Board, Direction, Effort, Endgame, Goal, PlayerKind, PlayerSettings};

use crate::{FIRST_SEED, Outcome};

/// The engine's chance from one start of each kind, and how often the solver's moves then make the tile.
pub fn chances(coach: &Coach, count: u32) -> Outcome {
    println!("| goal | stated and made, for {:?} |", Formation::ALL);
    for goal in Drill::GOALS {
        print!("| {goal} |");
        for &formation in Formation::ALL {
            let mut drill = start(goal, formation, FIRST_SEED);
            drill.learn(drill.question().and_then(|it| coach.answer(&it)).ok_or("a start has a move")?);
            let mut settings = PlayerSettings::default();
            settings.goal = Goal::Tile(goal);
            let mut solve = Endgame::new(&settings, &drill.game().board())?;
            while solve.work() {}
            let is_made = |seed: &u32| play(&mut drill.again(*seed), |board| solve.values(board).best());
            let made = (FIRST_SEED..FIRST_SEED + count).filter(is_made).count();
            let stated = drill.chance().ok_or("the start was assessed")?;
            print!(" {:.1}%, {:.1}% |", 100.0 * stated, 100.0 * made as f64 / f64::from(count));
        }
        println!();
    }
    Ok(())
}

/// The mean of "with your moves" for a weaker player, and how often that player makes the tile.
pub fn own_chances(coach: &Coach, count: u32) -> Outcome {
    println!("| goal | classic depth | engine's chance | with its moves | made | CPU a grade |");
    for (goal, depth) in [(512, 0), (2048, 0), (2048, 4), (16384, 4)] {
        let mut settings = PlayerSettings::default();
        (settings.kind, settings.effort) = (PlayerKind::Classic, Effort::Depth(depth));
        let mut player = settings.build()?;
        let (mut sums, mut moves, clock) = ([0.0; 3], 0, ProcessTime::now());
        for (seed, &formation) in (FIRST_SEED..FIRST_SEED + count).zip(Formation::ALL.iter().cycle()) {
            let mut drill = start(goal, formation, seed);
            let is_made = play(&mut drill, |board| player.choose(board));
            while let Some(assessment) = drill.question().and_then(|it| coach.answer(&it)) {
                drill.learn(assessment);
            }
            let (engine, own) = drill.chance().zip(drill.own_chance()).ok_or("every move was graded")?;
            sums = [sums[0] + engine, sums[1] + own, sums[2] + f64::from(is_made)];
            moves += drill.game().moves() as u128;
        }
        let [engine, own, made] = sums.map(|sum| 100.0 * sum / f64::from(count));
        let milliseconds = clock.elapsed().as_millis() / moves;
        println!("| {goal} | {depth} | {engine:.0}% | {own:.0}% | {made:.0}% | {milliseconds} ms |");
    }
    Ok(())
}

fn start(goal: u32, formation: Formation, seed: u32) -> Drill {
    Drill::new(goal, formation, Corner::TopLeft, seed).expect("the goal is one of a drill's")
}

/// Plays a drill to its end, and gives whether it was made.
fn play(drill: &mut Drill, mut choose: impl FnMut(&Board) -> Option<Direction>) -> bool {
    while drill.ending().is_none() {
        _ = choose(&drill.game().board()).map(|direction| drill.play(direction));
    }
    drill.ending() == Some(DrillEnding::Made)
}
