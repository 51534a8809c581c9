//! A small convolutional network. `xtask/train` makes its weights.

use ndarray::{Array1, Array2, Axis};
use serde::{Deserialize, Serialize};

use crate::scan::plane::Plane;

/// The width and the height of a cell as the network sees it.
pub const SIDE: usize = 32;

/// The first outputs score a blank and the digits from 1 to 9.
pub const VALUES: usize = 10;

/// The outputs after those score how a digit looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Printed, and the right way up.
    Printed,
    /// Written by hand, and the right way up.
    Handwritten,
    /// On its side or upside down.
    Turned,
}

/// The layers. The last two see all of their input at once.
pub const SHAPES: [Shape; 5] = [
    Shape { side: SIDE, channels: 1, kernel: 5, outputs: 16, pool: 2 },
    Shape { side: 14, channels: 16, kernel: 3, outputs: 32, pool: 2 },
    Shape { side: 6, channels: 32, kernel: 3, outputs: 48, pool: 1 },
    Shape { side: 4, channels: 48, kernel: 4, outputs: 96, pool: 1 },
    Shape { side: 1, channels: 96, kernel: 1, outputs: VALUES + 3, pool: 1 },
];

/// What passes between layers: a row for each pixel, and a column for each channel.
pub type Features = Array2<f32>;

/// The sizes of a layer.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The width of its square input.
    pub side: usize,
    /// The channels of its input.
    pub channels: usize,
    /// The width of the patch that each output looks at.
    pub kernel: usize,
    /// The channels of its output.
    pub outputs: usize,
    /// The width of the squares of which only the greatest output is kept.
    pub pool: usize,
}

impl Shape {
    /// How many numbers a patch has.
    pub const fn patch_length(self) -> usize {
        self.kernel * self.kernel * self.channels
    }

    /// Where each line of each patch is in the input.
    pub fn patch_lines(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let (Self { side, channels, kernel, .. }, across) = (self, self.across());
        (0..across * across * kernel).map(move |index| {
            let (patch, line) = (index / kernel, index % kernel);
            let start = ((patch / across + line) * side + patch % across) * channels;
            start..start + kernel * channels
        })
    }

    /// A row for each patch of `input`, which makes the convolution one product of matrices.
    pub fn patches(self, input: &Features) -> Features {
        let input = input.as_slice().expect("features are in row order");
        let size = (self.across().pow(2), self.patch_length());
        let mut numbers = Vec::with_capacity(size.0 * size.1);
        self.patch_lines().for_each(|line| numbers.extend_from_slice(&input[line]));
        Features::from_shape_vec(size, numbers).expect("the lines fill the patches")
    }

    /// The pixel of the output that the sums of this patch compete for.
    pub const fn pooled_place(self, patch: usize) -> usize {
        let across = self.across();
        patch / across / self.pool * (across / self.pool) + patch % across / self.pool
    }

    /// The greatest of each square of `sums`, or 0 if that is greater.
    pub fn pooled(self, sums: &Features) -> Features {
        let mut pooled = Features::zeros(((self.across() / self.pool).pow(2), self.outputs));
        for (patch, sums) in sums.rows().into_iter().enumerate() {
            let mut best = pooled.row_mut(self.pooled_place(patch));
            best.zip_mut_with(&sums, |best, &sum| *best = best.max(sum));
        }
        pooled
    }

    const fn across(self) -> usize {
        self.side - self.kernel + 1
    }
}

/// What a layer has learnt.
#[derive(Clone)]
pub struct Layer {
    /// A row for each number of a patch, and a column for each output.
    pub weights: Array2<f32>,
    /// One for each output.
    pub biases: Array1<f32>,
}

impl Layer {
    /// Its outputs for each patch.
    pub fn sums(&self, patches: &Features) -> Features {
        patches.dot(&self.weights) + &self.biases
    }
}

/// A layer in the model's file, with a byte for each weight.
#[derive(Serialize, Deserialize)]
struct StoredLayer {
    weights: Vec<i8>,
    /// What 1 stands for in the weights of each output.
    units: Vec<f32>,
    biases: Vec<f32>,
}

/// The layers of [`SHAPES`].
pub struct Network(pub Vec<Layer>);

impl Network {
    /// The network in a model's file, if it is one of these shapes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let stored: [StoredLayer; SHAPES.len()] = postcard::from_bytes(bytes).ok()?;
        let load = |(layer, shape): (StoredLayer, Shape)| {
            let size = (shape.patch_length(), shape.outputs);
            let weights = Array2::from_shape_vec(size, layer.weights).ok()?.mapv(f32::from);
            Some(Layer {
                weights: weights * Array1::from(layer.units),
                biases: layer.biases.into(),
            })
        };
        stored.into_iter().zip(SHAPES).map(load).collect::<Option<_>>().map(Self)
    }

    /// The model's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored: [_; SHAPES.len()] = std::array::from_fn(|index| {
            let Layer { weights, biases } = &self.0[index];
            let units = weights.fold_axis(Axis(0), 1e-9, |unit, it| (it.abs() / 127.0).max(*unit));
            let weights = (weights / &units).iter().map(|it| it.round() as i8).collect();
            StoredLayer { weights, units: units.to_vec(), biases: biases.to_vec() }
        });
        postcard::to_allocvec(&stored).expect("weights are plain data")
    }

    /// The probabilities of each value, and then of each [`Style`], for a prepared cell.
    pub fn run(&self, cell: &Plane) -> Vec<f32> {
        let (mut features, mut sums) = (Self::input(cell), Features::default((0, 0)));
        for (layer, shape) in self.0.iter().zip(SHAPES) {
            sums = layer.sums(&shape.patches(&features));
            features = shape.pooled(&sums);
        }
        Self::probabilities(&sums)
    }

    /// A cell as the first layer takes it.
    pub fn input(cell: &Plane) -> Features {
        cell.iter().copied().collect::<Array1<f32>>().insert_axis(Axis(1))
    }

    /// The softmax of the last layer's sums for the values, and that of its sums for the styles.
    pub fn probabilities(sums: &Features) -> Vec<f32> {
        let mut scores: Vec<f32> = sums.iter().copied().collect();
        for group in scores.chunks_mut(VALUES) {
            let best = group.iter().copied().fold(f32::MIN, f32::max);
            group.iter_mut().for_each(|score| *score = (*score - best).exp());
            let total: f32 = group.iter().sum();
            group.iter_mut().for_each(|score| *score /= total);
        }
        scores
    }
}
