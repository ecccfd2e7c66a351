//! What a mistake does to a player who is not perfect, where it costs good play next to nothing.

use super::Mistake;
use crate::{Goal, Language, Net, Position, Simulated, Simulation, Skill, say};

impl<B: Position> Mistake<B> {
    /// Simulates games from its board at a player's skill, which takes about a second.
    ///
    /// It is `None` on other sizes than 4×4, for an expert, where the chance with good play shows the cost, and where the games do not show it.
    pub fn simulate(&self, net: &Net, skill: Skill) -> Option<Simulated> {
        if self.expert || self.fall().is_visible() {
            return None;
        }
        let mut simulation = Simulation::new(net, skill, &self.board.standard()?, Goal::Survive)?;
        while simulation.work() {}
        Some(simulation.result()).filter(|it| {
            it.chances.get(self.best) > it.chances.get(self.played)
                && it.figure(self.best) != it.figure(self.played)
        })
    }

    /// What it cost, as a sentence: in simulated games if there are any, or else its [`consequence`](Self::consequence).
    pub fn consequence_in(&self, simulated: Option<&Simulated>, language: Language) -> String {
        let Some(simulated) = simulated else { return self.consequence(language) };
        let [after_best, after_played] =
            [self.best, self.played].map(|it| simulated.figure(it).unwrap_or_default());
        say!(language, cost_at_level(simulated.tile, after_best, self.best, after_played, self.played))
    }
}
