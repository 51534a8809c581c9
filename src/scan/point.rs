use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place in a picture, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

impl Point {
    /// The point with these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that the two span, which is positive if `other` is clockwise from this.
    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point that is `share` of the way to `other`.
    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The column, the row and the share of each of the four pixels that blend here.
    #[inline]
    pub(super) fn pixels_around(self, width: usize, height: usize) -> [(usize, usize, f32); 4] {
        let split = |at: f32, length: usize| {
            let at = (at - 0.5).max(0.0).min((length - 1) as f32);
            let first = at as usize;
            (first, (first + 1).min(length - 1), at - first as f32)
        };
        let ((left, right, x), (top, bottom, y)) = (split(self.x, width), split(self.y, height));
        [
            (left, top, (1.0 - x) * (1.0 - y)),
            (right, top, x * (1.0 - y)),
            (left, bottom, (1.0 - x) * y),
            (right, bottom, x * y),
        ]
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
