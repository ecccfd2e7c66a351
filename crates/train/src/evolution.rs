//! CMA-ES: a normal distribution that moves and stretches towards the best of its samples.
//!
//! It has a few dimensions at most, so plain vectors serve, and a Cholesky factor is its covariance's root.

pub type Point = Vec<f64>;

/// Keeps the covariance's root invertible along a direction in which no samples differ.
const LEAST_VARIANCE: f64 = 1e-18;

pub struct Evolution {
    centre: Point,
    step: f64,
    covariance: Vec<Point>,
    /// The centre's recent moves, added up with a decay. A long path stretches the covariance along it.
    path: Point,
    /// The same, with the covariance taken out. If it is longer than a random walk, the step grows.
    round_path: Point,
    generations: i32,
}

impl Evolution {
    /// Starts round the origin, with `step` as the deviation in each dimension.
    pub fn new(dimensions: usize, step: f64) -> Evolution {
        let zero = vec![0.0; dimensions];
        let unit = |row| (0..dimensions).map(|column| f64::from(row == column)).collect();
        let covariance = (0..dimensions).map(unit).collect();
        Evolution {
            centre: zero.clone(),
            step,
            covariance,
            path: zero.clone(),
            round_path: zero,
            generations: 0,
        }
    }

    pub fn centre(&self) -> &[f64] {
        &self.centre
    }

    pub fn sample(&self, rng: &mut fastrand::Rng) -> Point {
        let mut normal =
            || (-2.0 * (1.0 - rng.f64()).ln()).sqrt() * (std::f64::consts::TAU * rng.f64()).cos();
        let round: Point = self.centre.iter().map(|_| normal()).collect();
        self.root()
            .iter()
            .zip(&self.centre)
            .map(|(row, centre)| centre + self.step * dot(row, &round))
            .collect()
    }

    /// Learns from the better half of a generation, which is given best first.
    pub fn learn(&mut self, ranked: &[Point]) {
        let shares = shares(ranked.len());
        let move_to = |point: &Point| {
            point.iter().zip(&self.centre).map(|(to, from)| (to - from) / self.step).collect()
        };
        let moves: Vec<Point> = ranked.iter().map(move_to).collect();
        let mean =
            |of: &dyn Fn(&Point) -> f64| moves.iter().zip(&shares).map(|(one, share)| share * of(one)).sum();
        let shift: Point = (0..self.centre.len()).map(|axis| mean(&|one| one[axis])).collect();

        // The method's usual rates, from the dimensions and the effective number of parents.
        let (n, parents) = (self.centre.len() as f64, 1.0 / dot(&shares, &shares));
        let round_rate = (parents + 2.0) / (n + parents + 5.0);
        let path_rate = (4.0 + parents / n) / (n + 4.0 + 2.0 * parents / n);
        let path_share = 2.0 / ((n + 1.3).powi(2) + parents);
        let sample_share =
            (2.0 * (parents - 2.0 + 1.0 / parents) / ((n + 2.0).powi(2) + parents)).min(1.0 - path_share);
        let damping = 1.0 + round_rate + 2.0 * (((parents - 1.0) / (n + 1.0)).sqrt() - 1.0).max(0.0);
        let random_walk = n.sqrt() * (1.0 - 1.0 / (4.0 * n) + 1.0 / (21.0 * n * n));
        let extend = |path: &mut Point, rate: f64, by: &[f64], scale: f64| {
            for (total, part) in path.iter_mut().zip(by) {
                *total = (1.0 - rate) * *total + scale * (rate * (2.0 - rate) * parents).sqrt() * part;
            }
        };

        self.generations += 1;
        let round_shift = solve(&self.root(), &shift);
        extend(&mut self.round_path, round_rate, &round_shift, 1.0);
        let length = dot(&self.round_path, &self.round_path).sqrt() / random_walk;
        // While the step is far too short, it is the step that must grow and not the covariance.
        let filled = (1.0 - (1.0 - round_rate).powi(2 * self.generations)).sqrt();
        extend(&mut self.path, path_rate, &shift, f64::from(length / filled < 1.4 + 2.0 / (n + 1.0)));

        for (i, row) in self.covariance.iter_mut().enumerate() {
            for (j, entry) in row.iter_mut().enumerate() {
                *entry = (1.0 - path_share - sample_share) * *entry
                    + path_share * self.path[i] * self.path[j]
                    + sample_share * mean(&|one| one[i] * one[j]);
            }
        }
        self.centre.iter_mut().zip(&shift).for_each(|(centre, shift)| *centre += self.step * shift);
        self.step *= (round_rate / damping * (length - 1.0)).min(1.0).exp();
    }

    /// The rows of the covariance's Cholesky factor, each up to the diagonal.
    fn root(&self) -> Vec<Point> {
        let mut root = Vec::new();
        for (index, entries) in self.covariance.iter().enumerate() {
            let mut row = solve(&root, entries);
            row.push((entries[index] - dot(&row, &row)).max(LEAST_VARIANCE).sqrt());
            root.push(row);
        }
        root
    }
}

/// The say that each of the better half of `count` samples has, best first.
fn shares(count: usize) -> Vec<f64> {
    let count = count.max(2);
    let says: Vec<f64> = (1..=count / 2).map(|rank| ((count + 1) as f64 / (2 * rank) as f64).ln()).collect();
    says.iter().map(|say| say / says.iter().sum::<f64>()).collect()
}

/// The point that a lower triangular matrix takes to `target`.
fn solve(rows: &[Point], target: &[f64]) -> Point {
    let mut point = Point::new();
    for (row, target) in rows.iter().zip(target) {
        point.push((target - dot(row, &point)) / row[point.len()]);
    }
    point
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn least_cost(
        dimensions: usize,
        population: usize,
        generations: usize,
        cost: impl Fn(&[f64]) -> f64,
    ) -> f64 {
        let (mut search, mut rng) = (Evolution::new(dimensions, 0.7), fastrand::Rng::with_seed(1));
        for _ in 0..generations {
            let mut points: Vec<Point> = (0..population).map(|_| search.sample(&mut rng)).collect();
            points.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
            search.learn(&points);
        }
        cost(search.centre())
    }

    /// Without a covariance that learns, this takes tens of thousands of generations.
    #[test]
    fn it_follows_a_narrow_slanted_valley() {
        let valley = |point: &[f64]| {
            let across: f64 = point.windows(2).map(|pair| (pair[0] - pair[1]).powi(2)).sum();
            1e6 * across + (point.iter().sum::<f64>() - 15.0).powi(2)
        };
        assert!(least_cost(5, 12, 300, valley) < 1e-9);
    }

    #[test]
    fn its_step_grows_to_reach_a_far_point_with_any_population() {
        for population in [2, 4, 100] {
            assert!(least_cost(1, population, 300, |point| (point[0] - 1000.0).abs()) < 1e-3, "{population}");
        }
    }
}
