//! Measures the review, for the figures in `docs/review.md`.
//!
//! Arguments, all optional: a part (`all`, `accuracy`, `blunders`, `kinds`, `luck` or `speed`), the first
//! seed and a net file.

mod planting;

use std::error::Error;

use cpu_time::ProcessTime;
use planting::{Planted, player, whole_game};
use tilemax_engine::{Game, Grade, Level, Mistake, MistakeKind, Net, PlayerKind, Review, Trend};

type Part = fn(&Net, u64);
const PARTS: [(&str, Part); 5] =
    [("accuracy", accuracy), ("blunders", blunders), ("kinds", kinds), ("luck", luck), ("speed", speed)];

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |nth| std::env::args().nth(nth);
    let first_seed = argument(2).map_or(Ok(1_000_000), |seed| seed.parse())?;
    let net = match argument(3) {
        Some(path) => Net::from_bytes(&std::fs::read(path)?)?,
        None => Net::embedded(),
    };
    println!("Net {}, seeds from {first_seed}", net.id());
    for (name, measure) in PARTS {
        if argument(1).is_none_or(|part| part == "all" || part == name) {
            println!();
            measure(&net, first_seed);
        }
    }
    Ok(())
}

fn review(game: &Game, net: &Net) -> Review {
    Review::new(&game.record(), net.clone()).expect("a game replays")
}

fn reviews(kind: PlayerKind, level: Level, games: u64, net: &Net, first_seed: u64) -> Vec<Review> {
    let mut player = player(kind, level, net);
    (first_seed..first_seed + games).map(|seed| review(&whole_game(&mut *player, seed), net)).collect()
}

fn found(planted: &Planted, net: &Net) -> Option<Mistake> {
    review(&planted.game, net).mistake(planted.number).copied()
}

fn accuracy(net: &Net, first_seed: u64) {
    println!(
        "| player | games | moves | mean accuracy | range | inaccuracies | mistakes | blunders | lost by choices |"
    );
    for (kind, level, games) in [
        (PlayerKind::Random, Level::Instant, 50),
        (PlayerKind::Greedy, Level::Instant, 50),
        (PlayerKind::Classic, Level::Fast, 5),
        (PlayerKind::Net, Level::Deep, 2),
    ] {
        let reviews = reviews(kind, level, games, net, first_seed);
        let mut accuracies: Vec<f64> = reviews.iter().filter_map(|review| review.accuracy).collect();
        accuracies.sort_by(f64::total_cmp);
        let (least, most, mean) = (accuracies[0], accuracies[accuracies.len() - 1], mean(&accuracies));
        let moves: usize = reviews.iter().map(|review| review.moves).sum();
        let counts = Grade::ALL.map(|grade| reviews.iter().map(|review| review.count(grade)).sum::<usize>());
        let counts = counts.map(|count| count.to_string()).join(" | ");
        let chosen = Trend::new(&reviews).lost_by_choices;
        println!(
            "| {kind}, {level} | {games} | {moves} | {mean:.1} | {least:.1} to {most:.1} | {counts} | {chosen} |"
        );
    }
}

fn blunders(net: &Net, first_seed: u64) {
    let (mut strong, mut grades) = (player(PlayerKind::Net, Level::Strong, net), Vec::new());
    for seed in first_seed..first_seed + 3 {
        let game = whole_game(&mut *strong, seed);
        let planted = game
            .history()
            .step_by(100)
            .filter_map(|(board, turn)| planting::blunder(board, turn.direction, seed));
        grades.extend(planted.map(|planted| found(&planted, net).map(|mistake| mistake.grade)));
    }
    let [any, _, blunder] =
        Grade::ALL.map(|least| grades.iter().filter(|&&grade| grade >= Some(least)).count());
    println!("Of {} planted blunders, {any} were found and {blunder} graded as blunders.", grades.len());
}

fn kinds(net: &Net, first_seed: u64) {
    use MistakeKind::*;
    println!("| planted | games | corner | chase | trap | crowded | other | not found |");
    for kind in [Corner, Chase, Trap, Crowded] {
        let planted = (first_seed..).filter_map(|seed| planting::habit(kind, net, seed)).take(300);
        let named: Vec<_> = planted.map(|planted| found(&planted, net).map(|mistake| mistake.kind)).collect();
        let names = [Some(Corner), Some(Chase), Some(Trap), Some(Crowded), Some(Other), None];
        let counts = names.map(|name| named.iter().filter(|&&other| other == name).count().to_string());
        println!("| {kind:?} | {} | {} |", named.len(), counts.join(" | "));
    }
}

fn luck(net: &Net, first_seed: u64) {
    println!("| player | games | points of risk from choices | from new tiles, with the 95% interval |");
    for (kind, games) in [(PlayerKind::Random, 300), (PlayerKind::Greedy, 300)] {
        let reviews = reviews(kind, Level::Instant, games, net, first_seed);
        let points =
            |risk: fn(&Review) -> f64| Vec::from_iter(reviews.iter().map(|review| 100.0 * risk(review)));
        let (choices, spawns) =
            (points(|review| review.risk_from_choices), points(|review| review.risk_from_spawns));
        let luck = mean(&spawns);
        let squares: f64 = spawns.iter().map(|points| (points - luck).powi(2)).sum();
        let interval = 1.96 * (squares / (games * (games - 1)) as f64).sqrt();
        println!("| {kind} | {games} | {:.1} | {luck:.1} ± {interval:.1} |", mean(&choices));
    }
}

/// Times the beginnings of a long game by the net with no search, whose slips give the review work to do.
fn speed(net: &Net, first_seed: u64) {
    let mut player = player(PlayerKind::Net, Level::Instant, net);
    let mut games = (first_seed..first_seed + 100).map(|seed| whole_game(&mut *player, seed));
    let mut game = games.find(|game| game.moves() >= 20_000).expect("the net plays long games");
    println!("| moves | CPU seconds |");
    for moves in [20_000, 10_000, 5_000] {
        while game.moves() > moves {
            game.undo();
        }
        let started = ProcessTime::now();
        println!("| {} | {:.2} |", review(&game, net).moves, started.elapsed().as_secs_f64());
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
