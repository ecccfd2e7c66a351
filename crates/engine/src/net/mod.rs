//! The risk net: summed rows and two small layers give the log-odds of a board's risk above the baseline.

pub mod baseline;
pub mod calibration;
pub mod file;
pub mod order;
pub mod pages;
pub mod risk;
pub mod shape;
pub mod weights;

use std::fmt;
use std::sync::Arc;

use baseline::Baseline;
use calibration::Calibration;
pub use file::NetError;
use shape::{STAGE_SUM, known_stage};
use weights::Weights;

use crate::outlook::forecast::Forecast;

/// A trained net. Clones share its weights.
#[derive(Clone)]
pub struct Net(Arc<Loaded>);

struct Loaded {
    weights: Weights,
    baseline: Baseline,
    calibration: Calibration,
    forecast: Option<Forecast>,
    checksum: u32,
}

impl Net {
    /// The net player's values are chances of surviving this many moves.
    pub const HORIZON: usize = 100;

    /// The size of the largest file that [`Net::from_bytes`] reads.
    pub const MAX_BYTES: usize = file::MAX_BYTES;

    /// The file of the built-in net.
    #[cfg(feature = "embedded-net")]
    pub fn embedded_bytes() -> &'static [u8] {
        static BYTES: &[u8] = include_bytes!("../../tilemax.net");
        BYTES
    }

    /// The built-in net, which is unpacked on first use.
    #[cfg(feature = "embedded-net")]
    pub fn embedded() -> Net {
        static NET: std::sync::OnceLock<Net> = std::sync::OnceLock::new();
        NET.get_or_init(|| Net::from_bytes(Net::embedded_bytes()).expect("the built-in net is whole")).clone()
    }

    /// Reads a net file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Net, NetError> {
        let file::Decoded { weights, baseline, calibration, forecast, checksum, .. } = file::decode(bytes)?;
        Ok(Net(Arc::new(Loaded { weights, baseline, calibration, forecast, checksum })))
    }

    #[doc(hidden)]
    pub fn uncalibrated(weights: Weights, baseline: Baseline) -> Net {
        Net(Arc::new(Loaded {
            weights,
            baseline,
            calibration: Calibration::default(),
            forecast: None,
            checksum: 0,
        }))
    }

    /// A name for this net: its file's checksum, in hexadecimal.
    pub fn id(&self) -> String {
        format!("{:08x}", self.0.checksum)
    }

    #[doc(hidden)]
    pub fn weights(&self) -> &Weights {
        &self.0.weights
    }

    pub(crate) fn baseline(&self) -> &Baseline {
        &self.0.baseline
    }

    pub(crate) fn forecast(&self) -> Option<&Forecast> {
        self.0.forecast.as_ref()
    }

    /// The hazard of usual games from one merge of large tiles to a later one, by the tile sums that they need.
    pub(crate) fn usual_hazard(&self, from: u32, to: u32) -> f64 {
        let of_stage = |sum: u32| match self.forecast() {
            Some(forecast) => forecast.usual[known_stage(sum + STAGE_SUM / 2)].into(),
            None => -libm::log1p(-f64::from(self.baseline().between(sum, sum + STAGE_SUM))),
        };
        (from..to).step_by(STAGE_SUM as usize).map(of_stage).sum()
    }

    /// The chance of surviving the horizon that a risk stands for, on average over all kinds of board.
    pub(crate) fn survival(&self, risk: f32) -> f64 {
        1.0 - self.0.calibration.chance_of_dying(risk)
    }
}

impl fmt::Debug for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Net({})", self.id())
    }
}
