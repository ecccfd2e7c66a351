//! What a review in the game leads on to.

use tilemax_engine::catalogue::Words;
use tilemax_engine::practice::{Card, Deck, NextStep};
use tilemax_engine::{Grid, Record, Review, say};

use super::now;
use crate::tui::store::{SavedProgress, SetAside, Store};

/// Adds a game's mistakes to the player's own, and says what to practise next and how.
pub fn offer(
    store: &Store,
    review: &Review<Grid>,
    record: &Record<Grid>,
    set_aside: &mut Vec<SetAside>,
) -> Words {
    let mut saved = SavedProgress::open(store.clone(), set_aside);
    saved.add_cards(Card::from_game(review, record));
    let step = NextStep::after(review, &saved.now().passed, Deck::of(saved.now().cards.values(), now()).due);
    let command = match step {
        NextStep::Lesson { lesson } => format!("tilemax practice --lesson {lesson}"),
        NextStep::Mistakes { .. } => "tilemax practice mistakes".into(),
        NextStep::Puzzles { theme } => format!("tilemax practice --theme {theme}"),
        NextStep::Drill { goal } => format!("tilemax practice --goal {goal}"),
    };
    Words::new(|language| say!(language, next_command(step.describe(language), command)))
}
