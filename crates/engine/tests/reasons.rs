//! Every reason is true. Each English clause is read back here, and checked on a plain grid.

mod common;

use std::collections::HashSet;

use common::{any_board, board, net_player, played_boards, seeded};
use proptest::prelude::*;
use tilemax_engine::Direction::{self, Down, Left, Right, Up};
use tilemax_engine::{Advice, Board, Effort, Game, Grid, Hint, Language, Meaning, Player, PlayerKind};
use tilemax_engine::{PlayerSettings, Reason, Values};

const CORNERS: [usize; 4] = [0, 3, 12, 15];

type Holds = fn(&Said) -> bool;
type Contrasts = fn(&Said, &[u32]) -> bool;

/// A clause about one move: the board before and after it, and the numbers and sides that the clause names.
#[derive(Clone)]
struct Said {
    before: Board,
    after: Board,
    direction: Direction,
    numbers: Vec<u32>,
    sides: Vec<Direction>,
}

impl Said {
    fn tile(&self) -> u32 {
        self.numbers[0]
    }

    fn edge(&self, board: Board) -> [u32; 4] {
        let cells = [[0, 1, 2, 3], [3, 7, 11, 15], [12, 13, 14, 15], [0, 4, 8, 12]];
        cells[self.sides[0] as usize].map(|cell| board.tiles()[cell])
    }

    fn corner(&self) -> usize {
        CORNERS.into_iter().find(|&cell| self.before.tiles()[cell] == self.tile()).expect("it is in a corner")
    }

    fn merges(&self) -> bool {
        let merges =
            |tile: &tilemax_engine::Movement| tile.merges && self.before.tiles()[tile.from] == self.tile();
        self.before.movements(self.direction).iter().any(merges)
    }

    /// The new tiles that end the game.
    fn fatal(&self) -> Vec<u32> {
        let new_tile = |next: Board| next.sum() - self.after.sum();
        next(self.after).filter(|(next, _)| next.is_over()).map(|(next, _)| new_tile(next)).collect()
    }

    /// Whether a percentage is the risk of losing within five moves.
    fn risks(&self, percent: u32) -> bool {
        (100.0 * doom(self.after, 5) - f64::from(percent)).abs() <= 1.0
    }

    /// The chance that the move after can put the tile back.
    fn returns(&self) -> f64 {
        let large = |board| self.edge(board).into_iter().filter(|&tile| tile >= self.tile()).sum::<u32>();
        let is_back = |board: &Board| match self.sides.is_empty() {
            true => board.tiles()[self.corner()] >= self.tile(),
            false => large(*board) >= large(self.before),
        };
        let can_return = |(next, _): &(Board, f64)| next.afterstates().iter().flatten().any(is_back);
        next(self.after).filter(can_return).map(|(_, chance)| chance).sum()
    }

    fn keeps_it_there(&self) -> bool {
        match self.sides.is_empty() {
            true => self.after.tiles()[self.corner()] >= self.tile(),
            false => self.edge(self.after).iter().sum::<u32>() >= self.edge(self.before).iter().sum(),
        }
    }
}

fn next(after: Board) -> impl Iterator<Item = (Board, f64)> {
    after.spawns().map(move |(spawn, chance)| (after.with_spawn(spawn).unwrap(), chance))
}

fn doom(after: Board, tiles: usize) -> f64 {
    let best = |board: Board| {
        board.afterstates().iter().flatten().map(|&it| doom(it, tiles - 1)).fold(1.0, f64::min)
    };
    if after.empty_cells().len() > tiles {
        0.0
    } else {
        next(after).map(|(it, chance)| chance * best(it)).sum()
    }
}

fn lines(board: Board) -> Vec<Vec<u32>> {
    let line = |first: usize, step: usize| (0..4).map(|at| board.tiles()[first + at * step]).collect();
    (0..4).flat_map(|at| [line(4 * at, 1), line(at, 4)]).collect()
}

/// Whether a row or a column holds these cells in a run, either way round.
fn has_run(board: Board, run: &[u32]) -> bool {
    let is_it = |cells: &[u32]| cells == run || cells.iter().rev().eq(run);
    lines(board).iter().any(|line| line.windows(run.len()).any(is_it))
}

/// Whether so many moves, with no new tiles, can merge two halves of this tile.
fn builds(it: &Said, moves: usize) -> bool {
    it.after.legal_moves().any(|direction| {
        let after = it.after.slide(direction).unwrap().board;
        let next = Said { before: it.after, after, direction, ..it.clone() };
        Said { numbers: vec![it.tile() / 2], ..next.clone() }.merges()
            || moves > 1 && builds(&next, moves - 1)
    })
}

/// The rows or columns that end at a side, each from that side.
fn from_side(board: Board, side: Direction) -> Vec<Vec<u32>> {
    let across = lines(board).into_iter().skip(usize::from(matches!(side, Up | Down))).step_by(2);
    across
        .map(|line| if matches!(side, Up | Left) { line } else { line.into_iter().rev().collect() })
        .collect()
}

fn in_corner(board: Board, tile: u32) -> bool {
    CORNERS.iter().any(|&cell| board.tiles()[cell] == tile)
}

fn is_forced_out(board: Board, tile: u32) -> bool {
    let leaves = |corner: usize| board.afterstates().iter().flatten().all(|it| it.tiles()[corner] < tile);
    !board.is_over() && CORNERS.into_iter().any(|corner| board.tiles()[corner] == tile && leaves(corner))
}

/// Each first clause, with D for its move, N for a number and S for a side or a further move.
const FIRST: &[(&str, Holds)] = &[
    ("D is the only move", |it| it.before.legal_moves().eq([it.direction])),
    ("after D any new tile ends the game", |it| next(it.after).all(|(board, _)| board.is_over())),
    ("after D a new N ends the game", |it| it.fatal() == [it.tile()]),
    ("D runs a risk of N of losing within N moves", |it| it.numbers[1] == 5 && it.risks(it.numbers[0])),
    ("D takes the N out of its corner", |it| it.tile() == it.before.max_tile() && !it.keeps_it_there()),
    ("D pulls the N off the S", |it| {
        let mut cells = it.edge(it.before).into_iter().zip(it.edge(it.after));
        it.direction as usize == (it.sides[0] as usize + 2) % 4 && cells.any(|pair| pair == (it.tile(), 0))
    }),
    ("D brings the N into a corner", |it| in_corner(it.after, it.tile()) && !in_corner(it.before, it.tile())),
    ("after D a new tile can force the N out of its corner", |it| {
        next(it.after).any(|(board, _)| is_forced_out(board, it.tile()))
    }),
    ("after D a new tile can force you to move S", |it| {
        next(it.after).any(|(board, _)| board.legal_moves().eq([it.sides[0]]))
    }),
    ("D leaves a gap for a new tile between the N and the N", |it| {
        has_run(it.after, &[it.numbers[0], 0, it.numbers[1]])
    }),
    ("D leaves the N stuck between the N and the N", |it| {
        has_run(it.after, &[it.numbers[1], it.tile(), it.numbers[2]])
    }),
    ("D puts the N next to the N at the small end of the S", |it| {
        let lines = from_side(it.after, it.sides[0]);
        let is_it = |end: &[u32], other: &[u32]| end[0] < other[0] && [end[1], end[0]] == it.numbers[..];
        is_it(&lines[0], &lines[3]) || is_it(&lines[3], &lines[0])
    }),
    ("D sets up merges that build a new N", |it| builds(it, 2)),
    ("D merges two N", Said::merges),
    ("D lines up two N", |it| has_run(it.after, &[it.tile(); 2])),
    ("D keeps two N lined up", |it| {
        has_run(it.after, &[it.tile(); 2]) && has_run(it.before, &[it.tile(); 2])
    }),
    ("D keeps the N next to the N", |it| has_run(it.after, &it.numbers) && has_run(it.before, &it.numbers)),
];

/// Each second clause. It is given the first one's subject with its own move, and then its own numbers.
const SECOND: &[(&str, Contrasts)] = &[
    ("after D none does", |it, _| it.fatal().is_empty()),
    ("after D only a N does", |it, tiles| it.fatal() == tiles),
    ("D runs none", |it, _| doom(it.after, 5) == 0.0),
    ("D keeps it there", |it, _| it.keeps_it_there()),
    ("D keeps that side full", |it, _| {
        [it.before, it.after].iter().all(|board| !it.edge(*board).contains(&0))
    }),
    ("D leaves them apart", |it, _| !it.merges() && !has_run(it.after, &[it.tile(); 2])),
    ("D puts that off", |it, _| {
        let can_merge = |direction| Said { before: it.after, direction, ..it.clone() }.merges();
        !it.merges() && Direction::ALL.into_iter().any(can_merge)
    }),
    ("D parts them", |it, _| {
        let pair = [it.tile(), *it.numbers.last().unwrap()];
        let count = |tile| it.after.tiles().iter().filter(|&&other| other == tile).count();
        !has_run(it.after, &pair) && count(pair[0]) > usize::from(pair[0] == pair[1]) && count(pair[1]) > 0
    }),
    ("D only N", |it, less| less[0] <= it.numbers[0] && it.risks(less[0])),
    ("merges two N", |it, tile| Said { numbers: tile.into(), ..it.clone() }.merges()),
    ("lines up two N", |it, tile| has_run(it.after, &[tile[0]; 2])),
    ("it lands in another corner", |it, _| in_corner(it.after, it.tile())),
    ("the next move can always put it back", |it, _| it.returns() > 0.999_999),
    ("the next move can put it back N of the time", |it, percent| {
        (100.0 * it.returns() - f64::from(percent[0])).abs() <= 1.0
    }),
    ("N free cells give good play room to recover", |it, cells| {
        next(it.after).all(|(board, _)| board.empty_cells().len() == cells[0] as usize)
    }),
    ("every move shifts a large tile", |it, _| {
        let shifts =
            |tile: &tilemax_engine::Movement| tile.from != tile.to && it.before.tiles()[tile.from] >= 16;
        it.before.legal_moves().all(|direction| it.before.movements(direction).iter().any(shifts))
    }),
    ("every move ends the game", |it, _| {
        it.before.afterstates().into_iter().flatten().flat_map(next).all(|(board, _)| board.is_over())
    }),
    // This is about the figure and not the board, and the figures are those of the engine's play.
    ("its figure counts on flawless play afterwards", |_, _| true),
];

/// A clause's pattern, and what it names. One that names no move is about `direction`.
fn parse(before: Board, clause: &str, direction: Direction) -> (String, Said) {
    let (mut pattern, mut numbers, mut sides) = (Vec::new(), Vec::new(), Vec::new());
    for word in clause.split([' ', ',']).filter(|word| !["", "row", "column"].contains(word)) {
        let name = word.replace("top", "up").replace("bottom", "down");
        let side = Direction::ALL.into_iter().find(|side| side.name() == name);
        if let Ok(number) = word.trim_matches(['s', '%', '<', '>']).parse::<u32>() {
            numbers.push(number);
            pattern.push("N");
        } else if let Some(side) =
            side.filter(|_| !matches!(pattern.last(), Some(&"lines" | &"lined" | &"sets")))
        {
            pattern.push(if sides.is_empty() { "D" } else { "S" });
            sides.push(side);
        } else {
            pattern.push(word);
        }
    }
    let direction = if sides.is_empty() { direction } else { sides.remove(0) };
    let after = before.slide(direction).expect("a reason names legal moves").board;
    (pattern.join(" "), Said { before, after, direction, numbers, sides })
}

/// Checks a reason, and gives the patterns of its clauses.
fn check(board: Board, reason: Reason) -> Vec<String> {
    let sentence = reason.describe(Language::English).to_lowercase();
    let clauses = sentence.strip_suffix('.').unwrap().replace(", but ", "; ");
    let (first, second) =
        clauses.split_once("; ").map_or((&*clauses, None), |(one, other)| (one, Some(other)));
    let holds = |pattern: &str, said: &Said| Some(FIRST.iter().find(|(it, _)| *it == pattern)?.1(said));
    let (pattern, said) = parse(board, first, Up);
    assert_eq!(holds(&pattern, &said), Some(true), "{}: {sentence}", board.code());
    let Some((contrast, other)) = second.map(|clause| parse(board, clause, said.direction)) else {
        return vec![pattern];
    };
    let same_subject = Said { after: other.after, direction: other.direction, ..said };
    let is_true = match SECOND.iter().find(|(it, _)| *it == contrast) {
        Some((_, holds)) => Some(holds(&same_subject, &other.numbers)),
        None if ["D does not", "after D none can"].contains(&&*contrast) => {
            holds(&pattern, &same_subject).map(|holds| !holds)
        }
        None => holds(&contrast, &other),
    };
    assert_eq!(is_true, Some(true), "{}: {sentence}", board.code());
    vec![pattern, contrast]
}

/// Every reason that any player's advice could bring: between each two moves, and for each as the best.
fn every_reason(board: Board) -> Vec<Reason> {
    let mut reasons = Vec::new();
    for best in board.legal_moves() {
        reasons.extend(
            Direction::ALL.into_iter().filter_map(|worse| Reason::between(&board.into(), best, worse)),
        );
        let values =
            Values::from_fn(|direction| board.slide(direction).map(|_| f64::from(direction == best)));
        reasons.extend(Hint::new(&board, Advice::new(values, Meaning::Rating)).reason(best));
    }
    reasons
}

fn weak_boards() -> Vec<Board> {
    let games = [(PlayerKind::Random, 0), (PlayerKind::Greedy, 0), (PlayerKind::Classic, 0)];
    let boards = games.into_iter().cycle().zip(0..12).flat_map(|((kind, depth), seed)| {
        let (mut settings, mut game) = (PlayerSettings::default(), Game::new(seed));
        (settings.kind, settings.effort) = (kind, Effort::Depth(depth));
        game.play_out(&mut *settings.build().unwrap());
        game.history().map(|(board, _)| board).collect::<Vec<_>>()
    });
    boards.collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_reason_is_true_on_any_board(board in any_board()) {
        every_reason(board).into_iter().for_each(|reason| drop(check(board, reason)));
    }
}

#[test]
fn every_reason_is_true_and_short_in_played_games_and_every_clause_is_met() {
    let mut met = HashSet::new();
    let doomed = board("9344567867855678");
    for board in weak_boards().into_iter().chain(played_boards(1, 300)).chain([doomed]) {
        for reason in every_reason(board) {
            met.extend(check(board, reason));
            for sentence in Language::ALL.iter().map(|&language| reason.describe(language)) {
                assert!(sentence.chars().count() <= 110, "{sentence}");
            }
        }
    }
    let patterns = FIRST.iter().map(|(it, _)| it).chain(SECOND.iter().map(|(it, _)| it));
    assert_eq!(patterns.filter(|it| !met.contains(**it)).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn a_move_out_of_the_corner_is_never_called_good_without_saying_why() {
    let mut net = net_player(Effort::Depth(2));
    let mut excused = 0;
    for board in weak_boards().into_iter().step_by(3).filter(|board| board.max_tile() >= 16) {
        let (hint, tile) = (Hint::new(&board, net.advise(&board).unwrap()), board.max_tile());
        let Some(corner) = CORNERS.into_iter().find(|&cell| board.tiles()[cell] == tile) else { continue };
        let leaves = |direction: &Direction| board.slide(*direction).unwrap().board.tiles()[corner] < tile;
        for direction in board.legal_moves().filter(leaves).filter(|_| board.legal_moves().count() > 1) {
            let label = hint.label(direction, Language::English).unwrap();
            assert_ne!(label, "good");
            if ["best", "off corner"].contains(&label) {
                let reason = hint.reason(direction).unwrap().describe(Language::English);
                assert!(reason.contains("out of its corner, but "), "{reason}");
                excused += 1;
            }
        }
    }
    assert!(excused > 100);
}

#[test]
fn the_fourth_direction_on_an_open_board_is_named_with_what_excuses_it() {
    let board = board("0000100021005432");
    let values = Values([Some(0.9999), Some(0.99991), None, None]);
    let hint = Hint::new(&board, Advice::new(values, Meaning::Tile { tile: 2048 }));
    assert_eq!(hint.label(Up, Language::English), Some("off corner"));
    assert_eq!(
        hint.reason(Up).unwrap().describe(Language::English),
        "Up takes the 32 out of its corner, but 8 free cells give good play room to recover."
    );
    assert_eq!(
        hint.reason(Right).unwrap().describe(Language::Vietnamese),
        "Đi lên kéo quân 32 khỏi góc; đi phải giữ nó ở đó."
    );
    assert_eq!(hint.reason(Down), None);
}

#[test]
fn values_that_judge_nothing_and_moves_that_are_alike_get_no_reason() {
    let values = Values([Some(0.1), Some(0.9), None, None]);
    assert_eq!(
        Hint::new(&board("0000100021005432"), Advice::new(values, Meaning::Random)).reason(Right),
        None
    );
    assert_eq!(Reason::between(&board("1000000000000001").into(), Left, Up), None);
}

#[test]
fn the_guard_asks_only_when_a_move_can_end_the_game_and_another_cannot() {
    let risks = |code| Direction::ALL.map(|direction| Grid::from(board(code)).needless_risk(direction));
    assert_eq!(risks("8765465435434305"), [None, Some(1.0), None, Some(1.0)]);
    assert_eq!(risks("aa34567867895678"), [None; 4]);
    for board in weak_boards() {
        let can_end = |after: &Board| next(*after).any(|(board, _)| board.is_over());
        let has_safe_move = !board.afterstates().iter().flatten().all(can_end);
        for (direction, after) in Direction::ALL.into_iter().zip(board.afterstates()) {
            assert_eq!(
                Grid::from(board).needless_risk(direction).is_some(),
                has_safe_move && after.as_ref().is_some_and(can_end)
            );
        }
    }
}
