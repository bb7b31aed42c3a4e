//! One puzzle as SVG. Its text stays text, so that a layout program can restyle it.

use quick_xml::escape::escape;

use super::canvas::{Align, Canvas, Stroke};
use super::fonts::Weight;

pub fn markup(canvas: &Canvas<'_>, title: &str) -> String {
    let (width, height) = (canvas.width, canvas.height);
    let marks: String = canvas.marks.iter().map(|mark| element(mark) + "\n").collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="Inter, Helvetica, Arial, sans-serif" stroke-linecap="square">
<title>{title}</title>
{marks}</svg>
"#
    )
}

fn element(mark: &Stroke) -> String {
    match mark {
        Stroke::Fill(area, ink) => format!(
            r##"<rect x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}" fill="#{:06x}"/>"##,
            area.left, area.top, area.width, area.height, ink.0
        ),
        Stroke::Line { from: (x1, y1), to: (x2, y2), width, ink, pitch } => format!(
            r##"<line x1="{x1:.2}" y1="{y1:.2}" x2="{x2:.2}" y2="{y2:.2}" stroke="#{:06x}" stroke-width="{width:.2}"{}/>"##,
            ink.0,
            match pitch * Stroke::DASH {
                0.0 => String::new(),
                dash => format!(r#" stroke-dasharray="{dash:.2} {:.2}""#, pitch - dash),
            }
        ),
        Stroke::Polygon(corners, ink) => {
            let points = Vec::from_iter(corners.iter().map(|(x, y)| format!("{x:.2},{y:.2}")));
            format!(r##"<polygon points="{}" fill="#{:06x}"/>"##, points.join(" "), ink.0)
        }
        Stroke::Text { text, at: (x, y), pen } => {
            let weight = if pen.weight == Weight::Bold { "bold" } else { "normal" };
            let anchor = match pen.align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            format!(
                r##"<text x="{x:.2}" y="{y:.2}" font-size="{:.2}" font-weight="{weight}" text-anchor="{anchor}" fill="#{:06x}">{}</text>"##,
                pen.size,
                pen.ink.0,
                escape(text)
            )
        }
    }
}
