//! One puzzle as PNG, fine enough to print.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::canvas::{Canvas, Ink, Rectangle, Stroke};
use super::fonts::Typeset;
use super::palette::PixelColours;
use crate::words::BookError;

const PIXELS_PER_INCH: f32 = 300.0;
const SCALE: f32 = PIXELS_PER_INCH / 72.0;
/// In pixels. A glyph that claims to be larger comes from a damaged font.
const LARGEST_GLYPH: f32 = 2000.0;

pub fn png(canvas: &Canvas<'_>, typeset: &Typeset<'_>) -> Result<Vec<u8>, BookError> {
    let (width, height) = (pixels(canvas.width) as usize, pixels(canvas.height) as usize);
    let mut image =
        Image { width, height, pixels: vec![0; width * height], palette: PixelColours::default() };
    for mark in &canvas.marks {
        match *mark {
            Stroke::Fill(area, ink) => image.fill(area, ink),
            Stroke::Line { from, to, width: thickness, ink, pitch } => {
                let length = to.0 - from.0 + to.1 - from.1;
                let (across, down) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
                let (count, dash) = if pitch > 0.0 {
                    ((length / pitch).ceil(), pitch * Stroke::DASH)
                } else {
                    (1.0, length)
                };
                for start in (0..count as u32).map(|dash| dash as f32 * pitch) {
                    let (left, top) = (
                        from.0 + start * across - thickness / 2.0,
                        from.1 + start * down - thickness / 2.0,
                    );
                    let (width, height) = (dash * across + thickness, dash * down + thickness);
                    image.fill(Rectangle { left, top, width, height }, ink);
                }
            }
            Stroke::Polygon(ref corners, ink) => {
                let corners = corners.iter().map(|&(x, y)| point(x * SCALE, y * SCALE));
                let sides = corners.clone().zip(corners.cycle().skip(1));
                image.shape(&Vec::from_iter(sides.map(|(from, to)| [from, from, to, to])), ink);
            }
            Stroke::Text { ref text, at: (x, y), pen } => {
                let mut x = pen.start(x, canvas.measure(text, pen));
                for glyph in typeset.glyphs(text, pen.weight)? {
                    let origin = point(x * SCALE, y * SCALE);
                    image.glyph(
                        &typeset.fonts[glyph.font].1,
                        glyph.id,
                        origin,
                        pen.size * SCALE,
                        pen.ink,
                    );
                    x += glyph.advance * pen.size;
                }
            }
        }
    }
    Ok(image.encoded().expect("memory takes any write"))
}

fn pixels(points: f32) -> i32 {
    (points * SCALE).round() as i32
}

struct Image {
    width: usize,
    height: usize,
    /// Positions in the palette.
    pixels: Vec<u8>,
    palette: PixelColours,
}

impl Image {
    fn blend(&mut self, x: i32, y: i32, ink: Ink, cover: f32) {
        let (x, y) = (x as usize, y as usize);
        if x < self.width && y < self.height {
            let pixel = &mut self.pixels[y * self.width + x];
            *pixel = self.palette.blend(*pixel, ink, cover);
        }
    }

    /// In whole pixels, so that equal lines come out sharp and equally thick.
    fn fill(&mut self, area: Rectangle, ink: Ink) {
        let span = |start: f32, length: f32, most: usize| {
            let [start, end] = [pixels(start), pixels(start) + pixels(length)]
                .map(|it| (it.max(0) as usize).min(most));
            start..end.max(start)
        };
        let (columns, colour) =
            (span(area.left, area.width, self.width), self.palette.of(ink.channels()));
        for row in span(area.top, area.height, self.height) {
            self.pixels[row * self.width..][columns.clone()].fill(colour);
        }
    }

    fn glyph(&mut self, face: &Face<'_>, id: GlyphId, origin: Point, size: f32, ink: Ink) {
        let mut outline = Outline {
            curves: Vec::new(),
            start: origin,
            last: origin,
            origin,
            scale: size / f32::from(face.units_per_em()),
        };
        face.outline_glyph(id, &mut outline);
        self.shape(&outline.curves, ink);
    }

    /// Fills what these cubic curves enclose.
    fn shape(&mut self, curves: &[[Point; 4]], ink: Ink) {
        let points = curves.as_flattened();
        let span = |of: fn(&Point) -> f32| {
            let least = points.iter().map(of).reduce(f32::min)?.floor() - 1.0;
            let length = points.iter().map(of).reduce(f32::max)? - least + 2.0;
            (length < LARGEST_GLYPH).then_some((least, length as usize))
        };
        let Some(((left, width), (top, height))) = span(|it| it.x).zip(span(|it| it.y)) else {
            return;
        };
        let mut rasterizer = Rasterizer::new(width, height);
        for curve in curves {
            let [from, first, second, to] = curve.map(|it| point(it.x - left, it.y - top));
            rasterizer.draw_cubic(from, first, second, to);
        }
        rasterizer.for_each_pixel_2d(|x, y, cover| {
            if cover > 0.001 {
                self.blend(left as i32 + x as i32, top as i32 + y as i32, ink, cover.min(1.0));
            }
        });
    }

    fn encoded(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        let per_metre = (PIXELS_PER_INCH / 0.0254).round() as u32;
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.colours.as_flattened());
        // Most rows are the same as the one above.
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: png::Unit::Meter,
        }));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// A glyph's contours as cubic curves, in pixels.
struct Outline {
    curves: Vec<[Point; 4]>,
    start: Point,
    last: Point,
    origin: Point,
    scale: f32,
}

impl Outline {
    fn place(&self, x: f32, y: f32) -> Point {
        point(self.origin.x + x * self.scale, self.origin.y - y * self.scale)
    }

    fn push(&mut self, first: Point, second: Point, to: Point) {
        self.curves.push([std::mem::replace(&mut self.last, to), first, second, to]);
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.place(x, y);
        self.last = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push(self.last, self.place(x, y), self.place(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.place(x1, y1), self.place(x, y));
        let towards =
            |end: Point| point((end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0);
        self.push(towards(self.last), towards(to), to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.push(self.place(x1, y1), self.place(x2, y2), self.place(x, y));
    }

    fn close(&mut self) {
        self.push(self.last, self.start, self.start);
    }
}
