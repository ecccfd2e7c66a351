//! Many environments, stepped together.

use numpy::{Element, PyArray1, PyArray2, PyArray3, PyReadonlyArray1};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use tilemax_engine::BareGame;

use crate::arrays::{Exponents, Flat, array, read_action, read_boards};
use crate::episode::{Episode, State};
use crate::value_error;

/// What [`Episode`] shows, for each one.
type View<'py> =
    (Bound<'py, PyArray3<u8>>, Bound<'py, PyArray2<i8>>, Flat<'py, i64>, Flat<'py, i64>, Flat<'py, bool>);

#[pyclass(module = "tilemax._native")]
pub struct Episodes(Vec<Episode>);

#[pymethods]
impl Episodes {
    #[new]
    fn new(
        count: usize,
        target_tile: Option<u32>,
        max_illegal_run: Option<u32>,
        max_steps: Option<u64>,
    ) -> PyResult<Episodes> {
        let mut episode = Episode::new(target_tile, max_illegal_run);
        episode.max_steps = max_steps.unwrap_or(u64::MAX);
        let mut episodes = Vec::new();
        episodes.try_reserve_exact(count).map_err(|error| PyMemoryError::new_err(error.to_string()))?;
        episodes.resize(count, episode);
        Ok(Episodes(episodes))
    }

    /// Restarts the chosen episodes. `seeds` and `boards` have an entry for every episode.
    fn reset(
        &mut self,
        chosen: PyReadonlyArray1<bool>,
        seeds: Option<Vec<Option<u64>>>,
        boards: Option<Exponents>,
    ) -> PyResult<()> {
        let (chosen, boards) = (chosen.as_slice()?, boards.as_ref().map(read_boards).transpose()?);
        let board = |at: usize| boards.as_ref().map(|boards| boards[at]);
        let chosen = (0..self.0.len()).filter(|&at| chosen[at]);
        for at in chosen.clone() {
            let checked = board(at).map(|board| self.0[at].check_start(&board)).transpose();
            checked.map_err(|cause| in_environment(at, cause))?;
        }
        for at in chosen {
            self.0[at].restart(seeds.as_ref().and_then(|seeds| seeds[at]), board(at));
        }
        Ok(())
    }

    /// The rewards, and which episodes are terminated and truncated.
    ///
    /// With `autoreset`, an episode that had ended restarts in place of taking its action.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        autoreset: bool,
    ) -> PyResult<(Flat<'py, f64>, Flat<'py, bool>, Flat<'py, bool>)> {
        let mut directions = Vec::with_capacity(self.0.len());
        for (at, &action) in actions.as_slice()?.iter().enumerate() {
            directions.push(read_action(action).map_err(|cause| in_environment(at, &cause))?);
        }
        let choose = |at: usize, episode: &mut Episode| {
            if autoreset && (episode.is_terminated() || episode.is_truncated()) {
                episode.restart(None, None);
                return None;
            }
            episode.count(directions[at]);
            Some(directions[at])
        };
        let points = py.detach(|| BareGame::play_all(&mut self.0, choose));
        Ok((
            PyArray1::from_iter(py, points.into_iter().map(f64::from)),
            self.column(py, Episode::is_terminated),
            self.column(py, Episode::is_truncated),
        ))
    }

    fn view<'py>(&self, py: Python<'py>) -> View<'py> {
        let boards: Vec<_> = self.0.iter().map(|episode| episode.game.board().exponents()).collect();
        let masks: Vec<_> = self.0.iter().map(|episode| episode.game.legal().map(i8::from)).collect();
        (
            array(py, [self.0.len(), 4, 4], boards.into_flattened()),
            array(py, [self.0.len(), 4], masks.into_flattened()),
            self.column(py, |episode| episode.game.score().into()),
            self.column(py, |episode| episode.game.max_tile().into()),
            self.column(py, |episode| episode.illegal_run > 0),
        )
    }

    fn state(&self) -> Vec<State> {
        self.0.iter().map(Episode::state).collect()
    }

    fn steps(&self) -> Vec<u64> {
        self.0.iter().map(|episode| episode.steps).collect()
    }

    fn restore(&mut self, state: Vec<State>, steps: Vec<u64>) -> PyResult<()> {
        self.0.iter_mut().zip(steps).for_each(|(episode, steps)| episode.steps = steps);
        self.0.iter_mut().zip(state).try_for_each(|(episode, state)| episode.restore(state))
    }
}

impl Episodes {
    fn column<'py, T: Element>(&self, py: Python<'py>, field: impl Fn(&Episode) -> T) -> Flat<'py, T> {
        PyArray1::from_vec(py, self.0.iter().map(field).collect())
    }
}

fn in_environment(at: usize, cause: &str) -> PyErr {
    value_error(format!("environment {at}: {cause}"))
}
