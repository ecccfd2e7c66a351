//! A player's own mistakes, and what to practise after a review. Times are in milliseconds since 1970.

use serde::Serialize;
use serde_json::Value;
use tilemax_engine::Language;
use tilemax_engine::practice::{Card, Deck, Lesson, NextStep};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::language;
use crate::adviser::review::ReviewFacts;
use crate::game::read_record;
use crate::js;

/// How a player's cards stand.
#[derive(Serialize, Tsify)]
pub struct DeckView {
    #[serde(flatten)]
    deck: Deck,
    words: String,
    /// The card to ask now.
    next: Option<Card>,
}

/// What to practise after a review.
#[derive(Serialize, Tsify)]
pub struct Offer {
    step: NextStep,
    words: String,
}

/// The mistakes of a game that are worth asking again.
#[wasm_bindgen(js_name = cardsOf, unchecked_return_type = "Card[]")]
pub fn cards_of(
    review: Ts<ReviewFacts>,
    #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: &JsValue,
) -> Result<JsValue, JsError> {
    Ok(js::object(serde_json::to_value(Card::from_game(&review.to_rust()?, &read_record(record)?))?))
}

/// The name to store a card under, which is the same however its board is turned.
#[wasm_bindgen(js_name = cardKey)]
pub fn card_key(card: Ts<Card>) -> Result<String, JsError> {
    Ok(card.to_rust()?.key())
}

/// The card with one more answer.
#[wasm_bindgen(js_name = answerCard)]
pub fn answer_card(card: Ts<Card>, right: bool, now: f64) -> Result<Ts<Card>, JsError> {
    let mut card = card.to_rust()?;
    card.answer(right, now as u64);
    Ok(card.into_ts()?)
}

/// Any that is not a card is passed over.
#[wasm_bindgen(js_name = viewDeck)]
pub fn view_deck(
    #[wasm_bindgen(unchecked_param_type = "Card[]")] cards: &JsValue,
    now: f64,
    name: Ts<Language>,
) -> Result<Ts<DeckView>, JsError> {
    let cards =
        js::read::<Vec<Value>>(cards)?.into_iter().filter_map(|card| serde_json::from_value(card).ok());
    let (cards, now): (Vec<Card>, _) = (cards.collect(), now as u64);
    let deck = Deck::of(&cards, now);
    let (words, next) = (deck.describe(language(&name)?), Card::next(&cards, now).cloned());
    Ok(DeckView { deck, words, next }.into_ts()?)
}

/// What to offer after a review, to one who has passed these lessons and has so many mistakes due.
#[wasm_bindgen(js_name = offerAfter)]
pub fn offer_after(
    review: Ts<ReviewFacts>,
    passed: Vec<String>,
    due: usize,
    name: Ts<Language>,
) -> Result<Ts<Offer>, JsError> {
    let passed: Vec<Lesson> = passed.iter().filter_map(|name| name.parse().ok()).collect();
    let step = NextStep::after(&review.to_rust()?, &passed, due);
    Ok(Offer { step, words: step.describe(language(&name)?) }.into_ts()?)
}
