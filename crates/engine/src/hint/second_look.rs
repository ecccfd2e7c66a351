//! The slow work that follows a quick hint.

use super::Hint;
use crate::{Endgame, PlayerSettings, SettingsError, Simulation, Skill, Values};

/// Adds to a hint in steps of a few milliseconds, so that a player can watch it and need not wait for it.
///
/// It simulates the player at their own skill, if that is known and the target is a beginner's.
/// Then it runs the endgame solver, if the advice is unsure, which it stays until the solve ends.
pub struct SecondLook {
    hint: Hint,
    simulation: Option<Simulation>,
    /// The solve, and its values when they were last looked at.
    solve: Option<(Endgame, Values)>,
}

impl SecondLook {
    /// Starts on a hint that a player with these settings gave.
    pub fn new(
        settings: &PlayerSettings,
        hint: Hint,
        skill: Option<Skill>,
    ) -> Result<SecondLook, SettingsError> {
        let Some(board) = hint.board.board() else {
            return Ok(SecondLook { hint, simulation: None, solve: None });
        };
        let simulation = match skill {
            Some(skill) => Simulation::new(&settings.net()?, skill, &board, settings.goal),
            None => None,
        };
        let endgame = hint.advice.is_unsure().then(|| Endgame::new(settings, &board)).transpose()?;
        let solve = endgame.map(|endgame| {
            let guess = endgame.values(&board);
            (endgame, guess)
        });
        Ok(SecondLook { hint, simulation, solve })
    }

    /// Works for a few milliseconds, and returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        if let Some(simulation) = &mut self.simulation {
            if !simulation.work() {
                (self.hint.simulated, self.simulation) = (Some(simulation.result()), None);
            }
        } else if let Some(((endgame, seen), board)) = self.solve.as_mut().zip(self.hint.board.board()) {
            let goes_on = endgame.work();
            // The values change when a pass ends. Before that they are a guess, and worse than the hint's.
            let values = endgame.values(&board);
            if std::mem::replace(seen, values) != values || !goes_on {
                self.hint.advice = endgame.advice().with_doubt(goes_on);
            }
            self.solve.take_if(|_| !goes_on);
        }
        self.is_simulating() || self.solve.is_some()
    }

    /// The hint, with all that has been found so far.
    pub fn hint(&self) -> Hint {
        self.hint
    }

    /// Whether the simulation is still to end.
    pub fn is_simulating(&self) -> bool {
        self.simulation.is_some()
    }

    /// The share of the solve that is done, while there is one to do.
    pub fn solved(&self) -> Option<f64> {
        self.solve.as_ref().map(|(endgame, _)| endgame.progress())
    }
}
