//! The classic search, in two halves with the user's evaluation between them.

use numpy::{PyArray3, PyReadonlyArray1};
use pyo3::prelude::*;
use tilemax_engine::{Board, classic};

use crate::arrays::{Exponents, Flat, array, flat, read_boards};
use crate::player::Player;
use crate::value_error;

/// A batch takes no more boards once it has this many leaves, which keeps the user's arrays small.
const ENOUGH_LEAVES: usize = 1 << 16;

#[pyclass(module = "tilemax._native")]
pub struct Batch(Option<classic::Batch>);

#[pymethods]
impl Batch {
    /// Takes as many of the first boards as fit, and at least one if there is one.
    #[new]
    fn new(py: Python<'_>, player: &Player, boards: Exponents) -> PyResult<Batch> {
        let (mut batch, boards) =
            (classic::Batch::new(&player.0).map_err(value_error)?, read_boards::<Board>(&boards)?);
        py.detach(|| {
            for board in &boards {
                batch.add(board);
                if batch.leaves().len() >= ENOUGH_LEAVES {
                    break;
                }
            }
        });
        Ok(Batch(Some(batch)))
    }

    fn leaves<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray3<u8>> {
        let leaves = self.0.as_ref().map_or(&[][..], classic::Batch::leaves);
        array(py, [leaves.len(), 4, 4], leaves.iter().flat_map(|leaf| leaf.exponents()).collect())
    }

    /// For each board that was taken and each move, its value; minus infinity where it is illegal.
    fn finish<'py>(
        &mut self,
        py: Python<'py>,
        evaluations: PyReadonlyArray1<f64>,
    ) -> PyResult<Flat<'py, f64>> {
        let batch = self.0.take().ok_or_else(|| value_error("the batch is finished"))?;
        let evaluations = evaluations.as_slice()?.to_vec();
        let values = py.detach(|| batch.finish(&evaluations)).map_err(value_error)?;
        Ok(flat(
            py,
            values.iter().map(|moves| moves.0.map(|value| value.unwrap_or(f64::NEG_INFINITY))).collect(),
        ))
    }
}
