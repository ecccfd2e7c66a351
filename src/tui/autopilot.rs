//! Auto-play: a player that thinks ahead on its own thread, and the pace at which it is shown.

use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tilemax_engine::session::Session;
use tilemax_engine::{Direction, Player, PlayerError};

/// Moves that the player may be ahead of the screen.
const LEAD: usize = 256;

/// Moves a second, or `None` for flat out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed(pub Option<u16>);

impl Speed {
    const STEPS: [u16; 8] = [1, 2, 5, 10, 20, 50, 200, 1000];

    pub fn faster(self) -> Speed {
        Speed(self.0.and_then(|now| Speed::STEPS.into_iter().find(|&step| step > now)))
    }

    pub fn slower(self) -> Speed {
        let step = Speed::STEPS.into_iter().rfind(|&step| self.0.is_none_or(|now| step < now));
        Speed(step.or(self.0))
    }

    /// The time from one move to the next.
    pub fn interval(self) -> Duration {
        self.0.and_then(|rate| Duration::from_secs(1).checked_div(rate.into())).unwrap_or_default()
    }
}

/// Dropping it stops the thread.
pub struct Autopilot {
    moves: Receiver<Result<Direction, PlayerError>>,
    last_move: Option<Instant>,
}

impl Autopilot {
    /// The player plays a copy of the game, which gets the same tiles for the same moves.
    pub fn start(mut session: Session, mut player: Box<dyn Player>) -> Autopilot {
        let (sender, moves) = sync_channel(LEAD);
        thread::spawn(move || {
            while let Some(choice) = player.choose_on(&session.game().board()).transpose()
                && sender.send(choice.clone()).is_ok()
                && let Ok(direction) = choice
            {
                session.auto_play(direction);
            }
        });
        Autopilot { moves, last_move: None }
    }

    /// The next move, if it is due and the player finds it before `deadline`.
    pub fn next(&mut self, speed: Speed, deadline: Instant) -> Option<Result<Direction, PlayerError>> {
        /// A pace that falls further behind than this does not hurry to catch up.
        const SLACK: Duration = Duration::from_millis(50);

        let now = Instant::now();
        let due = self.last_move.map_or(now, |last| last + speed.interval());
        if due > now {
            return None;
        }
        let choice = self.moves.recv_timeout(deadline.checked_duration_since(now)?).ok()?;
        self.last_move = Some(if now - due > SLACK { now } else { due });
        Some(choice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_run_from_one_move_a_second_to_flat_out() {
        assert_eq!(Speed(Some(1)).slower(), Speed(Some(1)));
        assert_eq!(Speed(Some(5)).faster().slower(), Speed(Some(5)));
        assert_eq!(Speed(Some(1000)).faster().faster(), Speed(None));
        assert_eq!(Speed(None).slower().interval(), Duration::from_millis(1));
        assert_eq!(Speed(None).interval(), Duration::ZERO);
    }
}
