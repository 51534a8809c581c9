//! What cells hold: a digit, pencil marks or nothing, among the grid's lines and other clutter.

use std::f32::consts::FRAC_PI_2;

use nonet::scan::{
    Point,
    digits::network::{Style, VALUES},
    plane::Plane,
};
use rand::RngExt;

use crate::{
    Random, camera,
    canvas::{Canvas, Pose},
    fonts::{Digits, Fonts},
};

/// A cell, and what the network should make of it.
pub struct Example {
    pub cell: Plane,
    /// 0 for a blank. A turned digit has none.
    pub value: Option<usize>,
    /// A blank has none.
    pub style: Option<Style>,
}

impl Example {
    pub fn draw(fonts: &Fonts, random: &mut Random) -> Self {
        let mut painter = Painter { canvas: Canvas::new(), fonts, random };
        painter.background();
        painter.lines();
        let digit = painter.random.random_range(1..=9);
        let (value, style) = match painter.random.random_range(0..100) {
            0..14 => (Some(0), None),
            14..27 => {
                painter.pencil_marks();
                (Some(0), None)
            }
            27..68 => {
                painter.printed(digit, 0.0);
                (Some(digit), Some(Style::Printed))
            }
            68..88 => {
                painter.handwritten(digit, 0.0);
                (Some(digit), Some(Style::Handwritten))
            }
            kind => {
                let turn = painter.random.random_range(1..=3) as f32 * FRAC_PI_2;
                if kind < 98 {
                    painter.printed(digit, turn);
                } else {
                    painter.handwritten(digit, turn);
                }
                (None, Some(Style::Turned))
            }
        };
        painter.dirt();
        let Painter { canvas, random, .. } = painter;
        Self { cell: camera::take(&canvas.finish(), style, random), value, style }
    }

    /// The outputs that should be 1, each with the group that it competes in.
    pub fn answers(&self) -> impl Iterator<Item = (usize, std::ops::Range<usize>)> {
        let style = self.style.map(|style| (VALUES + style as usize, VALUES..VALUES + 3));
        self.value.map(|value| (value, 0..VALUES)).into_iter().chain(style)
    }

    /// Whether the likeliest value is the true one, or a turned digit is seen to be turned.
    pub fn agrees_with(&self, outputs: &[f32]) -> bool {
        let wins = |(right, mut group): (usize, std::ops::Range<usize>)| {
            group.all(|other| outputs[other] <= outputs[right])
        };
        self.answers().take(1).all(wins)
    }
}

struct Painter<'a> {
    canvas: Canvas,
    fonts: &'a Fonts,
    random: &'a mut Random,
}

impl<'a> Painter<'a> {
    fn between(&mut self, least: f32, most: f32) -> f32 {
        self.random.random_range(least..most)
    }

    /// A number within `most` of 0, and more often near it.
    fn jitter(&mut self, most: f32) -> f32 {
        (self.between(-most, most) + self.between(-most, most)) / 2.0
    }

    fn shift(&mut self, most: f32) -> Point {
        Point::new(self.jitter(most), self.jitter(most))
    }

    fn font(&mut self, list: &'a [Digits]) -> &'a Digits {
        &list[self.random.random_range(0..list.len())]
    }

    fn print_pose(&mut self) -> Pose {
        Pose {
            middle: self.shift(0.17),
            height: self.between(0.34, 0.82),
            stretch: 1.0 + self.jitter(0.22),
            angle: self.jitter(0.08),
            slant: self.jitter(0.08),
            wobble: 0.0,
            edge: self.between(0.22, 0.7),
        }
    }

    fn printed(&mut self, digit: usize, turn: f32) {
        let (font, pose) = (self.font(&self.fonts.print), self.print_pose());
        let pose = Pose { angle: pose.angle + turn, ..pose };
        self.canvas.digit(&font[digit - 1], pose, 1.0, self.random);
    }

    /// There are few fonts of handwriting, so print, well bent, stands in for more.
    fn handwritten(&mut self, digit: usize, turn: f32) {
        let is_bent_print = self.random.random_bool(0.25);
        let font = self.font(if is_bent_print { &self.fonts.print } else { &self.fonts.hand });
        let pose = Pose {
            middle: self.shift(0.2),
            height: self.between(0.42, 0.88),
            stretch: 1.05 + self.jitter(0.45),
            angle: turn + self.jitter(0.25),
            slant: 0.08 + self.jitter(0.4),
            wobble: self.between(if is_bent_print { 0.045 } else { 0.015 }, 0.08),
            edge: self.between(if is_bent_print { 0.4 } else { 0.18 }, 0.7),
        };
        self.canvas.digit(&font[digit - 1], pose, 1.0, self.random);
        if self.random.random_bool(0.1) {
            self.mark_in_corner();
        }
    }

    /// Small digits: each in its own place, in rows at the middle or the top, or in the corners.
    fn pencil_marks(&mut self) {
        let is_by_hand = self.random.random_bool(0.25);
        let font = self.font(if is_by_hand { &self.fonts.hand } else { &self.fonts.print });
        let share = self.between(0.1, 0.9).powi(2).max(0.12);
        let digits: Vec<usize> = (0..9).filter(|_| self.between(0.0, 1.0) < share).collect();
        let pose = Pose { height: self.between(0.13, 0.28), ..self.print_pose() };
        let (shift, pitch, ink) =
            (self.shift(0.08), self.between(0.25, 0.33), self.between(0.4, 1.1));
        let (layout, row_length) = (self.random.random_range(0..8), self.random.random_range(3..7));
        let rows = digits.len().div_ceil(row_length) as f32;
        for (place, &digit) in digits.iter().enumerate() {
            let slot = |slot: usize| Point::new((slot % 3) as f32 - 1.0, (slot / 3) as f32 - 1.0);
            let (row, column) = (place / row_length, place % row_length);
            let in_row = (digits.len() - row * row_length).min(row_length) as f32;
            let x = (column as f32 - (in_row - 1.0) / 2.0) * (pose.height * 0.8).min(0.85 / in_row);
            let y = row as f32 * pose.height * 1.25;
            let middle = match layout {
                0..4 => slot(digit) * pitch,
                4 | 5 => Point::new(x, y - (rows - 1.0) * pose.height * 0.625),
                6 => Point::new(x, y - pitch),
                _ => slot([0, 2, 6, 8, 1, 7, 3, 5, 4][place]) * pitch,
            };
            let middle = middle + shift + self.shift(if is_by_hand { 0.08 } else { 0.001 });
            self.canvas.digit(&font[digit], Pose { middle, ..pose }, ink, self.random);
        }
    }

    fn mark_in_corner(&mut self) {
        let glyph = &self.font(&self.fonts.hand)[self.random.random_range(0..9)];
        let middle = Point::new(0.33_f32.copysign(self.jitter(1.0)), -0.32) + self.shift(0.08);
        let pose = Pose { middle, height: self.between(0.15, 0.28), ..self.print_pose() };
        let ink = self.between(0.4, 1.0);
        self.canvas.digit(glyph, pose, ink, self.random);
    }

    /// Print from the other side of the page, or the disc or the frame with which apps pick a cell.
    fn background(&mut self) {
        let (middle, radius) = (self.shift(0.07), self.between(0.38, 0.5));
        let from_middle = move |at: Point| (at.x - middle.x).hypot(at.y - middle.y);
        match self.random.random_range(0..100) {
            0..20 => {
                let glyph = &self.font(&self.fonts.print)[self.random.random_range(0..9)];
                let pose = Pose { middle: self.shift(0.5), stretch: -1.0, ..self.print_pose() };
                let ink = self.between(0.03, 0.2);
                self.canvas.digit(glyph, pose, ink, self.random);
            }
            20..27 => {
                let ink = self.between(-0.8, 0.5);
                self.canvas.shape(ink, |at| radius - from_middle(at));
            }
            27..30 => {
                let ink = self.between(0.3, 1.2);
                self.canvas.shape(ink, |at| 0.018 - (radius - from_middle(at)).abs());
            }
            30..34 => {
                let (ink, width) = (self.between(0.3, 1.2), self.between(0.015, 0.045));
                self.canvas.shape(ink, |at| width - (radius - at.x.abs().max(at.y.abs())).abs());
            }
            _ => {}
        }
    }

    /// The four sides, each a little out of place, and at times with another shade beyond it.
    fn lines(&mut self) {
        let (shift, faintness) = (self.shift(0.12), self.between(0.1, 1.3));
        for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
            let (place, tilt) = (0.5 + self.jitter(0.06), self.jitter(0.06));
            let beyond = move |at: Point| {
                let at = at - shift;
                at.x * x + at.y * y + (at.x * y + at.y * x) * tilt - place
            };
            if self.random.random_bool(0.1) {
                let ink = self.between(-0.8, 1.0);
                self.canvas.shape(ink, beyond);
            }
            let (ink, width) = match self.random.random_range(0..20) {
                0 => continue,
                1 => (-self.between(0.1, 0.6), self.between(0.01, 0.05)),
                2..8 => (self.between(0.6, 1.6), self.between(0.025, 0.08)),
                _ => (faintness, self.between(0.008, 0.03)),
            };
            self.canvas.shape(ink, |at| width - beyond(at).abs());
        }
    }

    /// Specks, and a crease or a stray stroke.
    fn dirt(&mut self) {
        while self.random.random_bool(0.12) {
            let (at, radius, ink) =
                (self.shift(0.7), self.between(0.01, 0.07), self.between(0.1, 1.0));
            self.canvas.shape(ink, |it| radius - (it.x - at.x).hypot(it.y - at.y));
        }
        if self.random.random_bool(0.05) {
            let ((sin, cos), place) = (self.between(0.0, 6.3).sin_cos(), self.between(0.0, 0.5));
            let ink = self.between(-0.2, 0.35);
            self.canvas.shape(ink, |at| 0.012 - (at.x * cos + at.y * sin - place).abs());
        }
    }
}
