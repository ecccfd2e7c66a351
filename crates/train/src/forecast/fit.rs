//! Gradient steps that make a forecast's chances likelier to give the outcomes that were seen.

use std::array::from_fn;

use bytemuck::Zeroable;
use fastrand::Rng;
use tilemax_engine::Net;
use tilemax_engine::internals::forecast::{Forecast, SPANS, TERMS};
use tilemax_engine::internals::signs::{Setting, Signs};

use super::cases::Case;

const STEPS: usize = 6000;
const BATCH: usize = 256;
const RATE: f32 = 0.01;
/// Pulls the weights towards 0, where a forecast takes the net at its word.
const DECAY: f32 = 0.1;

pub(crate) struct Example {
    pub signs: Signs,
    pub terms: [[f64; TERMS]; SPANS],
    /// For each span, 1 if the game got through it and 0 if not, where that is known.
    pub outcomes: [Option<f64>; SPANS],
}

/// Fits the weights of the net's forecast, whose usual hazards must be in place, as the signs are made from them.
pub(crate) fn fit(net: &Net, start: Forecast, cases: &[Case]) -> Forecast {
    let examples = Vec::from_iter(cases.iter().map(|&Case { board, risk, outcomes }| {
        let setting = Setting::new(net, &board);
        Example {
            signs: setting.signs,
            terms: setting.terms(risk),
            outcomes: outcomes.map(|it| it.map(f64::from)),
        }
    }));
    descend(start, &examples)
}

/// Each weight's step is scaled by the size of its recent slopes, as in RMSProp.
pub(crate) fn descend(mut forecast: Forecast, examples: &[Example]) -> Forecast {
    let rng = &mut Rng::with_seed(1);
    forecast.hidden = from_fn(|_| from_fn(|_| (rng.f32() - 0.5) * 0.8));
    let mut sizes = vec![1.0; weights(&mut forecast).count()];
    for step in 0..STEPS.min(examples.len()) {
        let mut slopes = Forecast::zeroed();
        (0..BATCH).for_each(|_| add_slopes(&forecast, &examples[rng.usize(..examples.len())], &mut slopes));
        let rate = RATE * (1.0 - step as f32 / STEPS as f32);
        for ((weight, slope), size) in weights(&mut forecast).zip(weights(&mut slopes)).zip(&mut sizes) {
            *size += 0.01 * (*slope * *slope - *size);
            *weight -= rate * (*slope / (size.sqrt() + 0.05) + DECAY * *weight);
        }
    }
    forecast
}

fn weights(forecast: &mut Forecast) -> impl Iterator<Item = &mut f32> {
    forecast.hidden.as_flattened_mut().iter_mut().chain(forecast.output.as_flattened_mut().as_flattened_mut())
}

/// Adds how each weight changes the surprise at one example's outcomes.
fn add_slopes(forecast: &Forecast, example: &Example, slopes: &mut Forecast) {
    let (units, rates) = (forecast.units(&example.signs), forecast.rates(&example.signs));
    let mut by_unit = units.map(|_| 0.0);
    for (span, survived) in example.outcomes.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))) {
        let parts: [f64; TERMS] = from_fn(|term| rates[span][term] * example.terms[span][term]);
        let hazard = parts.iter().sum::<f64>() + 1e-9;
        if hazard.is_infinite() {
            continue;
        }
        let by_hazard = survived - (1.0 - survived) / hazard.exp_m1();
        for (term, part) in parts.into_iter().enumerate().filter(|&(_, part)| part > 0.0) {
            let slope = (by_hazard * part) as f32;
            for unit in 0..units.len() {
                slopes.output[span][term][unit] += slope * units[unit];
                by_unit[unit] += slope * forecast.output[span][term][unit];
            }
        }
    }
    for unit in (0..units.len()).filter(|&unit| units[unit] > 0.0) {
        slopes.hidden[unit].iter_mut().zip(example.signs).for_each(|(to, sign)| *to += by_unit[unit] * sign);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_that_one_risk_means_different_chances_on_different_boards() {
        let rng = &mut Rng::with_seed(2);
        let example = |kind: usize, survived: bool| Example {
            signs: from_fn(|sign| f32::from(sign == kind)),
            terms: [from_fn(|term| if term == 1 { 0.3 } else { 0.0 }); SPANS],
            outcomes: [Some(f64::from(survived)), None, None],
        };
        let chances = [0.95, 0.4];
        let examples = Vec::from_iter((0..6000).map(|at| example(at % 2, rng.f64() < chances[at % 2])));
        let forecast = descend(Forecast::zeroed(), &examples);
        for (kind, chance) in chances.into_iter().enumerate() {
            let stated = (-0.3 * forecast.rates(&example(kind, true).signs)[0][1]).exp();
            assert!((stated - chance).abs() < 0.03, "{stated}, not {chance}");
        }
    }
}
