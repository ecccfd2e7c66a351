//! Many environments, stepped together.

use numpy::{Element, PyArray1, PyArray2, PyArray3, PyReadonlyArray1};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use tilemax_engine::{BareGame, Board, Direction, Grid};

use crate::arrays::{Exponents, Flat, array, read_action, read_boards};
use crate::episode::{Episode, Run, State};
use crate::sizes::{BySize, Cells, either};
use crate::value_error;

/// The rewards, and which episodes are terminated and truncated.
type Step<'py> = (Flat<'py, f64>, Flat<'py, bool>, Flat<'py, bool>);

/// What [`Episode`] shows, for each one.
type View<'py> =
    (Bound<'py, PyArray3<u8>>, Bound<'py, PyArray2<i8>>, Flat<'py, i64>, Flat<'py, i64>, Flat<'py, bool>);

#[pyclass(module = "tilemax._native")]
pub struct Episodes(BySize<Runs<Board>, Runs<Grid>>);

#[pymethods]
impl Episodes {
    #[new]
    fn new(
        count: usize,
        size: &str,
        target_tile: Option<u32>,
        max_illegal_run: Option<u32>,
        max_steps: Option<u64>,
    ) -> PyResult<Episodes> {
        Ok(Episodes(match Episode::new(size, target_tile, max_illegal_run)?.0 {
            BySize::Standard(run) => BySize::Standard(Runs::like(run, count, max_steps)?),
            BySize::Other(run) => BySize::Other(Runs::like(run, count, max_steps)?),
        }))
    }

    /// Restarts the chosen episodes. `seeds` and `boards` have an entry for every episode.
    fn reset(
        &mut self,
        chosen: PyReadonlyArray1<bool>,
        seeds: Option<Vec<Option<u64>>>,
        boards: Option<Exponents>,
    ) -> PyResult<()> {
        either!(&mut self.0, runs => runs.reset(chosen.as_slice()?, seeds, boards))
    }

    /// With `autoreset`, an episode that had ended restarts in place of taking its action.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        autoreset: bool,
    ) -> PyResult<Step<'py>> {
        let actions = actions.as_slice()?;
        let mut directions = Vec::with_capacity(actions.len());
        for (at, &action) in actions.iter().enumerate() {
            directions.push(read_action(action).map_err(|cause| in_environment(at, &cause))?);
        }
        Ok(either!(&mut self.0, runs => runs.step(py, &directions, autoreset)))
    }

    fn view<'py>(&self, py: Python<'py>) -> View<'py> {
        either!(&self.0, runs => runs.view(py))
    }

    fn state(&self) -> Vec<State> {
        either!(&self.0, runs => runs.0.iter().map(Run::state).collect())
    }

    fn steps(&self) -> Vec<u64> {
        either!(&self.0, runs => runs.0.iter().map(|run| run.steps).collect())
    }

    fn restore(&mut self, state: Vec<State>, steps: Vec<u64>) -> PyResult<()> {
        either!(&mut self.0, runs => {
            runs.0.iter_mut().zip(steps).for_each(|(run, steps)| run.steps = steps);
            runs.0.iter_mut().zip(state).try_for_each(|(run, state)| run.restore(state))
        })
    }
}

/// There is at least one.
struct Runs<B>(Vec<Run<B>>);

impl<B: Cells> Runs<B> {
    fn like(mut run: Run<B>, count: usize, max_steps: Option<u64>) -> PyResult<Runs<B>> {
        run.max_steps = max_steps.unwrap_or(u64::MAX);
        let mut runs = Vec::new();
        runs.try_reserve_exact(count).map_err(|error| PyMemoryError::new_err(error.to_string()))?;
        runs.resize(count, run);
        Ok(Runs(runs))
    }

    fn reset(
        &mut self,
        chosen: &[bool],
        seeds: Option<Vec<Option<u64>>>,
        boards: Option<Exponents>,
    ) -> PyResult<()> {
        let boards = boards.as_ref().map(read_boards).transpose()?;
        let board = |at: usize| boards.as_ref().map(|boards| boards[at]);
        let chosen = (0..self.0.len()).filter(|&at| chosen[at]);
        for at in chosen.clone() {
            let checked = board(at).map(|board| self.0[at].check_start(board)).transpose();
            checked.map_err(|cause| in_environment(at, cause))?;
        }
        for at in chosen {
            self.0[at].restart(seeds.as_ref().and_then(|seeds| seeds[at]), board(at));
        }
        Ok(())
    }

    fn step<'py>(&mut self, py: Python<'py>, directions: &[Direction], autoreset: bool) -> Step<'py> {
        let choose = |at: usize, run: &mut Run<B>| {
            if autoreset && (run.is_terminated() || run.is_truncated()) {
                run.restart(None, None);
                return None;
            }
            run.count(directions[at]);
            Some(directions[at])
        };
        let points = py.detach(|| BareGame::play_all(&mut self.0, choose));
        (
            PyArray1::from_iter(py, points.into_iter().map(f64::from)),
            self.column(py, Run::is_terminated),
            self.column(py, Run::is_truncated),
        )
    }

    fn view<'py>(&self, py: Python<'py>) -> View<'py> {
        let (count, size) = (self.0.len(), self.0[0].game.board().size());
        let boards = B::bytes(self.0.iter().map(|run| run.game.board()).collect());
        let masks: Vec<_> = self.0.iter().map(|run| run.game.legal().map(i8::from)).collect();
        (
            array(py, [count, size.rows(), size.columns()], boards),
            array(py, [count, 4], masks.into_flattened()),
            self.column(py, |run| run.game.score().into()),
            self.column(py, |run| run.game.max_tile().into()),
            self.column(py, |run| run.illegal_run > 0),
        )
    }

    fn column<'py, T: Element>(&self, py: Python<'py>, field: impl Fn(&Run<B>) -> T) -> Flat<'py, T> {
        PyArray1::from_vec(py, self.0.iter().map(field).collect())
    }
}

fn in_environment(at: usize, cause: &str) -> PyErr {
    value_error(format!("environment {at}: {cause}"))
}
