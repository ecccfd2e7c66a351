//! What a difference comes to, in words and as JSON.

use serde_json::{Value, json};
use tilemax_engine::{Language, say};

use super::difference::Difference;
use crate::bench::games::MOST_GAMES;

/// How a later player stands to the first.
enum Verdict {
    Stronger,
    Weaker,
    /// Every game had the same score.
    Same,
    OneGame,
    /// With the games in all that would decide it, if a run can have that many.
    TooClose(Option<usize>),
}

impl Difference {
    fn verdict(&self) -> Verdict {
        match self.interval {
            None => Verdict::OneGame,
            Some([low, _]) if low > 0.0 => Verdict::Stronger,
            Some([_, high]) if high < 0.0 => Verdict::Weaker,
            Some([low, high]) if low == high => Verdict::Same,
            Some(_) => {
                let games = Some(self.games_to_show()).filter(|&games| games <= MOST_GAMES.into());
                Verdict::TooClose(games.map(|games| games as usize))
            }
        }
    }

    pub fn to_json(self) -> Value {
        let (verdict, more_games) = match self.verdict() {
            Verdict::Stronger => ("stronger", None),
            Verdict::Weaker => ("weaker", None),
            Verdict::Same => ("same", None),
            Verdict::OneGame => ("undecided", None),
            Verdict::TooClose(games) => ("undecided", games.map(|games| games - self.games)),
        };
        json!({
            "mean": self.mean,
            "ci95": self.ci95(),
            "interval": self.interval,
            "verdict": verdict,
            "more_games": more_games,
        })
    }

    /// Two lines: the `heading` around the mean, with the interval; and the verdict. `size` writes a figure.
    pub fn in_words(
        &self,
        [first, later]: [&str; 2],
        heading: impl Fn(String) -> String,
        size: impl Fn(f64) -> String,
        language: Language,
    ) -> String {
        let signed = |figure: f64| match size(figure.abs()) {
            zero if zero == size(0.0) => zero,
            size => format!("{}{size}", if figure < 0.0 { '-' } else { '+' }),
        };
        let mut figures = heading(signed(self.mean));
        if let Some([low, high]) = self.interval {
            figures = say!(language, with_interval(figures, signed(low), signed(high)));
        }
        let number = |number: usize| language.number(number as u64);
        let too_close = |remark: String| format!("{} {remark}", say!(language, too_close));
        let verdict = match self.verdict() {
            Verdict::Stronger => say!(language, is_stronger(later, first)),
            Verdict::Weaker => say!(language, is_stronger(first, later)),
            Verdict::Same => say!(language, same_scores).into(),
            Verdict::OneGame => say!(language, one_game_cannot_tell).into(),
            Verdict::TooClose(Some(all)) => {
                too_close(say!(language, games_to_tell(number(all - self.games), all)))
            }
            Verdict::TooClose(None) if self.mean == 0.0 => say!(language, too_close).into(),
            Verdict::TooClose(None) => too_close(say!(language, too_many_games(number(MOST_GAMES as usize)))),
        };
        format!("{figures}.\n{verdict}")
    }
}
