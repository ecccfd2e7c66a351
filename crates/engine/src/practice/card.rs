//! A player's own mistake, which comes back as a puzzle until it is learnt.

use chrono::{DateTime, TimeDelta};
use rs_fsrs::FSRS;
use serde::{Deserialize, Serialize};

use super::symmetry::Symmetry;
use crate::{Board, Direction, Grade, Mistake, MistakeKind, Position, Record, Review};

/// More from one game would bury those that mattered.
const MOST_FROM_A_GAME: usize = 5;
/// Past this risk the game was all but lost already, and the best move teaches little.
const HOPELESS: f64 = 0.6;
/// A card that could wait this long for its next turn is learnt.
const LEARNT_AFTER: TimeDelta = TimeDelta::days(30);
/// The year 3000. A later time is a broken clock, and could overflow the scheduler.
const LATEST_MS: u64 = 32_503_680_000_000;

/// A mistake, and the player's answers to it since. Its schedule follows from those alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Card {
    board: Board,
    played: Direction,
    pub(super) kind: MistakeKind,
    answers: Vec<CardAnswer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct CardAnswer {
    /// In milliseconds since 1970 began.
    at: u64,
    right: bool,
}

impl Card {
    /// The mistakes of a 4×4 game that are worth asking again. A game with auto-play has none of the player's own.
    pub fn from_game<B: Position>(review: &Review<B>, record: &Record<B>) -> Vec<Card> {
        let is_own = !record.aids.iter().any(|aid| aid == "autoplay");
        let teaches = |mistake: &&Mistake<B>| mistake.grade >= Grade::Mistake && mistake.best_risk < HOPELESS;
        let is_key = |mistake: &Mistake<B>| review.key_moments.contains(&mistake.number);
        let mut mistakes = Vec::from_iter(review.mistakes.iter().filter(|_| is_own).filter(teaches));
        mistakes.sort_by(|a, b| is_key(b).cmp(&is_key(a)).then(b.cost.total_cmp(&a.cost)));
        let card = |&Mistake { board, played, kind, .. }| {
            Some(Card { board: B::standard(&board)?, played, kind, answers: Vec::new() })
        };
        mistakes.into_iter().take(MOST_FROM_A_GAME).filter_map(card).collect()
    }

    /// A name that it shares with the same board from any game, however that is turned.
    pub fn key(&self) -> String {
        Symmetry::all().map(|way| way.board(&self.board).code()).max().unwrap_or_default()
    }

    /// Notes an answer, given at a time in milliseconds since 1970 began.
    pub fn answer(&mut self, right: bool, at: u64) {
        self.answers.push(CardAnswer { at, right });
    }

    /// When it is to be asked: 0 if it never has been, and `None` once it is learnt.
    pub fn due(&self) -> Option<u64> {
        let (scheduler, mut card) = (FSRS::default(), rs_fsrs::Card::default());
        for answer in &self.answers {
            let at = DateTime::UNIX_EPOCH + TimeDelta::milliseconds(answer.at.min(LATEST_MS) as i64);
            let rating = if answer.right { rs_fsrs::Rating::Good } else { rs_fsrs::Rating::Again };
            // A clock may have been set back.
            let at = at.max(card.last_review);
            card = scheduler.next(card, at, rating).card;
        }
        (card.due - card.last_review < LEARNT_AFTER).then(|| card.due.timestamp_millis() as u64)
    }

    /// The card to ask now: one that has come back, the longest overdue first, or else a new one.
    pub fn next<'a>(cards: impl IntoIterator<Item = &'a Card>, now: u64) -> Option<&'a Card> {
        let due = cards.into_iter().filter_map(|card| Some((card, card.due().filter(|&due| due <= now)?)));
        due.min_by_key(|&(card, due)| (card.answers.is_empty(), due)).map(|(card, _)| card)
    }

    /// The board and the move that was played, never as in the game, and another way after each answer.
    pub(super) fn turned(&self) -> (Board, Direction) {
        let turn = (self.board.fingerprint() >> 48) as usize + self.answers.len();
        let way = Symmetry(1 + (turn % (Symmetry::COUNT - 1)) as u8);
        (way.board(&self.board), way.direction(self.played))
    }
}

/// How a player's cards stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Deck {
    /// Those to be asked now.
    pub due: usize,
    /// Those that will come back.
    pub waiting: usize,
    /// Those that will not.
    pub learnt: usize,
    /// The milliseconds until the first of those that wait comes back.
    pub wait_ms: Option<u64>,
}

impl Deck {
    /// Counts some cards at a time in milliseconds since 1970 began.
    pub fn of<'a>(cards: impl IntoIterator<Item = &'a Card>, now: u64) -> Deck {
        let mut deck = Deck::default();
        for card in cards {
            match card.due().map(|due| due.saturating_sub(now)) {
                None => deck.learnt += 1,
                Some(0) => deck.due += 1,
                Some(wait) => {
                    deck.waiting += 1;
                    deck.wait_ms = Some(deck.wait_ms.map_or(wait, |least| least.min(wait)));
                }
            }
        }
        deck
    }
}
