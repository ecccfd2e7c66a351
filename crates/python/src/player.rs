//! The built-in players.

use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use tilemax_engine::{self as engine, Effort, Grid, Hint, Level, PlayerError, PlayerSettings};
use tilemax_engine::{Position, Simulation, Size, Skill};

use crate::arrays::{Exponents, Flat, flat, read_board, read_boards};
use crate::game::Game;
use crate::parallel::{self, Spread, Stop};
use crate::sizes::read_size;
use crate::value_error;

/// Settings that hold one net, and have its size.
#[pyclass(frozen, module = "tilemax._native")]
pub struct Net(PlayerSettings);

#[pymethods]
impl Net {
    #[new]
    fn new(file: &[u8]) -> PyResult<Net> {
        let mut settings = PlayerSettings::default();
        settings.size = settings.load_net(file).map_err(value_error)?;
        Ok(Net(settings))
    }
}

/// Settings for a size, with a net in place of the built-in one if one is given.
pub fn settings_with(net: Option<&Net>, size: Size) -> PyResult<PlayerSettings> {
    let mut settings = net.map(|net| net.0.clone()).unwrap_or_default();
    if net.is_some() && settings.size != size {
        return Err(value_error(format!("the net is for {} boards, not {size}", settings.size)));
    }
    settings.size = size;
    Ok(settings)
}

/// The text of a file, read as the command reads it.
#[pyfunction]
pub fn decode_text(file: &[u8]) -> String {
    engine::decode_text(file)
}

/// The skill that a person's 4×4 games show, given the latest first.
#[pyfunction]
pub fn skill(py: Python<'_>, games: Vec<PyRef<'_, Game>>, net: Option<&Net>) -> PyResult<Option<f64>> {
    let records = Vec::from_iter(games.iter().filter_map(|game| game.0.record().convert().ok()));
    let net = settings_with(net, Size::STANDARD)?.net().map_err(value_error)?;
    Ok(py.detach(|| Skill::of(&records, &net).map(Skill::share)))
}

/// Settings that are sure to build. Each call and thread builds its own player from them.
#[pyclass(frozen, module = "tilemax._native")]
pub struct Player(pub PlayerSettings);

#[pymethods]
impl Player {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are the keywords of the Python class")]
    fn new(
        kind: &str,
        level: Option<&str>,
        depth: Option<u8>,
        time_ms: Option<u64>,
        goal: &str,
        net: Option<&Net>,
        weights: Option<&str>,
        size: Option<&str>,
    ) -> PyResult<Player> {
        let size = size.map(read_size).transpose()?.or(net.map(|net| net.0.size));
        let mut settings = settings_with(net, size.unwrap_or_default())?;
        settings.kind = kind.parse().map_err(value_error)?;
        settings.goal = goal.parse().map_err(value_error)?;
        let level = level.map(str::parse).transpose().map_err(value_error)?;
        let effort = Effort::chosen(level, depth, time_ms.map(Duration::from_millis), Level::default());
        settings.effort = effort.map_err(value_error)?;
        if let Some(weights) = weights {
            settings.classic.weights = weights.parse().map_err(value_error)?;
        }
        settings.build().map_err(value_error)?;
        Ok(Player(settings))
    }

    /// For each board and move, its value; minus infinity where it is illegal.
    fn values<'py>(
        &self,
        py: Python<'py>,
        boards: Exponents,
        threads: Option<usize>,
    ) -> PyResult<Flat<'py, f64>> {
        let values = self.ask(py, read_boards(&boards)?, threads, |player, board| {
            Ok(player.advise_on(board)?.values.0.map(|value| value.unwrap_or(f64::NEG_INFINITY)))
        })?;
        Ok(flat(py, values))
    }

    /// The fields of `tilemax solve --json`, as JSON.
    fn hint(&self, py: Python<'_>, board: Exponents, language: &str, skill: Option<f64>) -> PyResult<String> {
        let (board, language) = (read_board::<Grid>(&board)?, language.parse().map_err(value_error)?);
        let mut hint = self
            .ask(py, vec![board], None, |player, board| Ok(Hint::new(board, player.advise_on(board)?)))?[0];
        if let Some(share) = skill {
            let skill = Skill::new(share).ok_or_else(|| value_error("skill must be from 0 to 1"))?;
            let board = board.try_into().map_err(value_error)?;
            let simulation = Simulation::new(&self.0.net().map_err(value_error)?, skill, &board, self.0.goal);
            hint.simulated = py.detach(|| simulation.map(Simulation::finish));
        }
        Ok(hint.fields(language).to_string())
    }

    fn choose(&self, py: Python<'_>, board: Exponents) -> PyResult<Option<u8>> {
        let choices =
            self.ask(py, vec![read_board(&board)?], None, |player, board| player.choose_on(board))?;
        Ok(choices[0].map(|direction| direction as u8))
    }

    /// The game, played to its end.
    fn played_out(&self, py: Python<'_>, game: &Game) -> PyResult<Game> {
        let finish =
            |player: &mut Box<dyn engine::Player>, game, stop: &Stop| play_out(game, &mut **player, stop);
        let mut games: Vec<_> =
            parallel::map(py, vec![game.0.clone()], Spread::heavy(None), self.builder(), finish)?;
        games.remove(0).map(Game)
    }
}

impl Player {
    pub fn builder(&self) -> impl Fn() -> Box<dyn engine::Player> + Send + Sync + use<> {
        let settings = self.0.clone();
        move || settings.build().expect("these settings built before")
    }

    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        boards: Vec<Grid>,
        threads: Option<usize>,
        question: fn(&mut dyn engine::Player, &Grid) -> Result<T, PlayerError>,
    ) -> PyResult<Vec<T>> {
        // Most levels soon answer for one board. Other efforts may not, and must heed Ctrl-C.
        let trifle = match self.0.effort {
            Effort::Level(Level::Instant) | Effort::Depth(..=1) => 256,
            Effort::Level(Level::Endgame) => 0,
            Effort::Level(_) => 1,
            _ => 0,
        };
        let spread = Spread { threads, trifle };
        parallel::map(py, boards, spread, self.builder(), move |player, board, _| {
            question(&mut **player, &board).map_err(failed)
        })?
    }
}

/// Lets a player move until the game is over, or until nobody waits for it.
pub fn play_out<B: Position>(
    mut game: engine::Game<B>,
    player: &mut dyn engine::Player,
    stop: &Stop,
) -> PyResult<engine::Game<B>> {
    while !stop.is_set() && game.play_turn(player).map_err(failed)?.is_some() {}
    Ok(game)
}

fn failed(error: PlayerError) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}
