//! A drill on screen, whose grades come from another thread.

use tilemax_engine::Net;
use tilemax_engine::practice::{Assessment, Coach, Drill, Habit};

use crate::tui::keys::Key;
use crate::tui::task::Task;

pub struct Drilling {
    pub drill: Drill,
    /// The habit that the last key would have broken.
    pub refused: Option<Habit>,
    thinking: Option<Task<Option<Assessment>>>,
}

impl Drilling {
    pub fn new(drill: Drill) -> Drilling {
        Drilling { drill, refused: None, thinking: None }
    }

    pub fn is_busy(&self) -> bool {
        self.thinking.is_some()
    }

    /// Takes in an assessment that has come, and asks for the next.
    pub fn poll(&mut self) {
        self.thinking.iter_mut().for_each(Task::poll);
        if let Some(Task::Done(Some(assessment))) = self.thinking.take_if(|task| task.result().is_some()) {
            self.drill.learn(assessment);
        }
        if self.thinking.is_none() {
            let ask = |question| Task::start(move || Coach::new(Net::embedded()).answer(&question));
            self.thinking = self.drill.question().map(ask);
        }
    }

    pub fn press(&mut self, key: Key) {
        self.refused = None;
        match key {
            Key::Move(direction) => self.refused = self.drill.play(direction).err(),
            Key::Undo => _ = self.drill.take_back(),
            Key::Hint => self.drill.ask_for_hint(),
            _ => {}
        }
    }
}
