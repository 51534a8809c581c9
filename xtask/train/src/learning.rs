//! Backpropagation of the cross-entropy, and Adam with weight decay.

use ndarray::{Array, Array1, Array2, Axis, Dimension, Zip, linalg::general_mat_mul};
use nonet::scan::digits::network::{Features, Layer, Network, SHAPES, Shape};
use rand::RngExt;

use crate::{Random, examples::Example};

const PEAK_RATE: f32 = 0.002;
const WARM_UP: f32 = 0.02;
const DECAY: f32 = 0.02;

pub struct Learner {
    pub network: Network,
    /// The running means of the gradients, and of their squares.
    means: Vec<Layer>,
    squares: Vec<Layer>,
}

impl Learner {
    pub fn new(random: &mut Random) -> Self {
        let mut layers = zeros();
        for Layer { weights, .. } in &mut layers {
            let most = (6.0 / weights.nrows() as f32).sqrt();
            weights.map_inplace(|weight| *weight = random.random_range(-most..most));
        }
        Self { network: Network(layers), means: zeros(), squares: zeros() }
    }

    /// Takes one step, `progress` of the way through the training, and returns the mean loss.
    pub fn learn(&mut self, batch: &[Example], progress: f32) -> f32 {
        let mut gradients = zeros();
        let loss: f32 =
            batch.iter().map(|it| add_gradients(&self.network, it, &mut gradients)).sum();
        let rate = PEAK_RATE * (progress / WARM_UP).min(1.0 - progress);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((layer, gradient), (mean, square)) in
            self.network.0.iter_mut().zip(gradients).zip(moments)
        {
            adam(
                &mut layer.weights,
                &gradient.weights,
                &mut mean.weights,
                &mut square.weights,
                rate,
            );
            adam(&mut layer.biases, &gradient.biases, &mut mean.biases, &mut square.biases, rate);
        }
        loss / batch.len() as f32
    }
}

fn zeros() -> Vec<Layer> {
    let layer = |shape: Shape| Layer {
        weights: Array2::zeros((shape.patch_length(), shape.outputs)),
        biases: Array1::zeros(shape.outputs),
    };
    SHAPES.map(layer).into()
}

fn adam<D: Dimension>(
    values: &mut Array<f32, D>,
    gradients: &Array<f32, D>,
    means: &mut Array<f32, D>,
    squares: &mut Array<f32, D>,
    rate: f32,
) {
    Zip::from(values).and(gradients).and(means).and(squares).for_each(
        |value, slope, mean, square| {
            // The tiny terms keep an idle weight's moments from becoming subnormal, which is slow.
            *mean += 0.1 * (slope + 1e-15 - *mean);
            *square += 0.002 * (slope * slope + 1e-15 - *square);
            *value -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *value);
        },
    );
}

/// Adds the gradients of one example's loss, and returns that loss.
fn add_gradients(network: &Network, example: &Example, gradients: &mut [Layer]) -> f32 {
    let mut features = Network::input(&example.cell);
    let mut passes = Vec::new();
    for (layer, shape) in network.0.iter().zip(SHAPES) {
        let patches = shape.patches(&features);
        let sums = layer.sums(&patches);
        features = shape.pooled(&sums);
        passes.push((patches, sums, features.clone()));
    }

    let outputs = Network::probabilities(&passes[SHAPES.len() - 1].1);
    let (mut errors, mut loss) = (Features::zeros((1, outputs.len())), 0.0);
    for (right, group) in example.answers() {
        loss -= outputs[right].max(1e-9).ln();
        for output in group {
            errors[[0, output]] = outputs[output].max(1e-12) - f32::from(output == right);
        }
    }

    for index in (0..SHAPES.len()).rev() {
        let gradient = &mut gradients[index];
        general_mat_mul(1.0, &passes[index].0.t(), &errors, 1.0, &mut gradient.weights);
        gradient.biases += &errors.sum_axis(Axis(0));
        if let Some(before) = index.checked_sub(1) {
            let of_patches = errors.dot(&network.0[index].weights.t());
            let (_, sums, pooled) = &passes[before];
            errors = unpool(SHAPES[before], &unpatch(SHAPES[index], &of_patches), sums, pooled);
        }
    }
    loss
}

/// Each input gathers the errors of the patches that it is in.
fn unpatch(shape: Shape, errors: &Features) -> Vec<f32> {
    let errors = errors.as_standard_layout();
    let lines = errors.as_slice().expect("in row order").chunks(shape.kernel * shape.channels);
    let mut inputs = vec![0.0; shape.side * shape.side * shape.channels];
    for (place, line) in shape.patch_lines().zip(lines) {
        inputs[place].iter_mut().zip(line).for_each(|(input, error)| *input += error);
    }
    inputs
}

/// Only the sums that were kept have a part in the error.
fn unpool(shape: Shape, errors: &[f32], sums: &Features, pooled: &Features) -> Features {
    let mut of_sums = sums.clone();
    for (patch, row) in of_sums.rows_mut().into_iter().enumerate() {
        let place = shape.pooled_place(patch);
        let errors = &errors[place * shape.outputs..][..shape.outputs];
        Zip::from(row).and(pooled.row(place)).and(errors).for_each(|sum, &kept, &error| {
            *sum = if *sum == kept { error } else { 0.0 };
        });
    }
    of_sums
}

#[cfg(test)]
mod tests {
    use nonet::scan::{
        digits::network::{SIDE, Style},
        plane::Plane,
    };
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn the_gradients_are_the_slopes_of_the_loss() {
        let random = &mut Random::seed_from_u64(1);
        let mut network = Learner::new(random).network;
        let cell = Plane::from_shape_simple_fn((SIDE, SIDE), || random.random_range(0.0..0.5));
        let example = Example { cell, value: Some(4), style: Some(Style::Printed) };
        let mut gradients = zeros();
        let loss = add_gradients(&network, &example, &mut gradients);
        for (index, gradient) in gradients.iter().enumerate() {
            let weights = gradient.weights.indexed_iter();
            let (place, slope) = weights.max_by(|a, b| a.1.total_cmp(b.1)).unwrap();
            network.0[index].weights[place] += 0.001;
            let measured = (add_gradients(&network, &example, &mut zeros()) - loss) / 0.001;
            network.0[index].weights[place] -= 0.001;
            assert!((measured / slope - 1.0).abs() < 0.05, "layer {index}: {measured}, {slope}");
        }
    }
}
