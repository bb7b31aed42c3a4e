//! The ways a workbook names a colour, and what they come to.

use std::fmt;

use crate::formats::xml::Element;
use crate::sheet::Rgb;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colour {
    /// No colour element at all.
    #[default]
    Unset,
    Auto,
    /// The attribute as written, such as `FF0000FF`.
    Rgb(String),
    Indexed(u32),

    Theme(u32),
    /// With its tint as written.
    Tinted(Box<Colour>, String),
}

impl Colour {
    pub fn of(element: Option<&Element>) -> Self {
        let Some(element) = element else { return Self::Unset };
        let colour = if let Some(slot) = element.number("theme") {
            Self::Theme(slot)
        } else if let Some(rgb) = element.get("rgb") {
            Self::Rgb(rgb.into())
        } else {
            element.number("indexed").map_or(Self::Auto, Self::Indexed)
        };
        match element.get("tint") {
            Some(tint) => Self::Tinted(Box::new(colour), tint.into()),
            None => colour,
        }
    }

    /// The element called `name`, in the namespace of `parent`.
    pub fn to_element(&self, parent: &Element, name: &str) -> Option<Element> {
        let mut element = parent.make(name, &[]);
        match self {
            Self::Unset => return None,
            Self::Auto => element.set("auto", 1),
            Self::Rgb(rgb) => element.set("rgb", rgb),
            Self::Indexed(index) => element.set("indexed", index),
            Self::Theme(slot) => element.set("theme", slot),
            Self::Tinted(colour, tint) => {
                element = colour.to_element(parent, name)?;
                element.set("tint", tint);
            }
        }
        Some(element)
    }

    /// The colour that a number format such as `[Blue]0` gives positive numbers.
    pub fn of_number_format(code: &str) -> Option<Self> {
        let section = code.split(';').next()?.to_ascii_lowercase();
        let names = ["black", "white", "red", "green", "blue", "yellow", "magenta", "cyan"];
        let brackets =
            || section.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
        let index = |name: &str| match name.strip_prefix("color") {
            Some(number) => number.trim().parse::<u8>().ok().map(|number| u32::from(number) + 7),
            None => names.iter().position(|&known| known == name).map(|index| index as u32),
        };
        let is_conditional = brackets().any(|inside| inside.starts_with(['<', '>', '=']));
        brackets().find_map(index).filter(|_| !is_conditional).map(Self::Indexed)
    }
}

impl From<Rgb> for Colour {
    fn from(rgb: Rgb) -> Self {
        Self::Rgb(format!("FF{rgb}"))
    }
}

/// A workbook's theme and indexed colours.
pub struct ColourTable {
    theme: [Rgb; 12],
    indexed: Vec<Rgb>,
}

/// The theme's slots in the order that cells count them, with Office's colours for a workbook that has no theme.
const THEME: [(&str, u32); 12] = [
    ("lt1", 0xffffff),
    ("dk1", 0x000000),
    ("lt2", 0xeeece1),
    ("dk2", 0x1f497d),
    ("accent1", 0x4f81bd),
    ("accent2", 0xc0504d),
    ("accent3", 0x9bbb59),
    ("accent4", 0x8064a2),
    ("accent5", 0x4bacc6),
    ("accent6", 0xf79646),
    ("hlink", 0x0000ff),
    ("folHlink", 0x800080),
];

/// The default indexed colours from 8 on; 0 to 7 repeat the first eight.
const INDEXED: [u32; 56] = [
    0x000000, 0xffffff, 0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff, 0x800000,
    0x008000, 0x000080, 0x808000, 0x800080, 0x008080, 0xc0c0c0, 0x808080, 0x9999ff, 0x993366,
    0xffffcc, 0xccffff, 0x660066, 0xff8080, 0x0066cc, 0xccccff, 0x000080, 0xff00ff, 0xffff00,
    0x00ffff, 0x800080, 0x800000, 0x008080, 0x0000ff, 0x00ccff, 0xccffff, 0xccffcc, 0xffff99,
    0x99ccff, 0xff99cc, 0xcc99ff, 0xffcc99, 0x3366ff, 0x33cccc, 0x99cc00, 0xffcc00, 0xff9900,
    0xff6600, 0x666699, 0x969696, 0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366,
    0x333399, 0x333333,
];

impl ColourTable {
    pub fn new(stylesheet: &Element, theme: Option<&Element>) -> Self {
        let scheme = theme.and_then(|theme| theme.child("themeElements")?.child("clrScheme"));
        let theme = THEME.map(|(slot, fallback)| {
            let colour = scheme.and_then(|scheme| scheme.list(slot).first());
            colour
                .and_then(|colour| Rgb::parse(&colour.get("lastClr").or(colour.get("val"))?))
                .unwrap_or(Rgb::new(fallback))
        });
        let mut indexed: Vec<Rgb> =
            INDEXED[..8].iter().chain(&INDEXED).map(|&hex| Rgb::new(hex)).collect();
        let custom =
            stylesheet.child("colors").map_or(&[][..], |colours| colours.list("indexedColors"));
        // The first eight are fixed, whatever the palette says.
        for (slot, colour) in indexed.iter_mut().zip(custom).skip(8) {
            *slot = colour.get("rgb").and_then(|rgb| Rgb::parse(&rgb)).unwrap_or(*slot);
        }
        Self { theme, indexed }
    }

    /// For a workbook with no theme, whose indexed colours from 8 on start with these.
    pub fn of_palette(custom: impl IntoIterator<Item = Rgb>) -> Self {
        let mut table = Self::new(&Element::new("styleSheet", &[]), None);
        table.indexed.iter_mut().skip(8).zip(custom).for_each(|(slot, rgb)| *slot = rgb);
        table
    }

    /// Whether the workbook's own palette changes this colour.
    pub fn is_custom(&self, colour: &Colour) -> bool {
        match *colour {
            Colour::Indexed(index @ 8..) => {
                self.resolve(colour).map(Rgb::hex) != INDEXED.get(index as usize - 8).copied()
            }
            Colour::Tinted(ref colour, _) => self.is_custom(colour),
            _ => false,
        }
    }

    /// `None` for the automatic colour.
    pub fn resolve(&self, colour: &Colour) -> Option<Rgb> {
        match colour {
            Colour::Unset | Colour::Auto => None,
            Colour::Rgb(rgb) => Rgb::parse(rgb),
            Colour::Indexed(index) => self.indexed.get(*index as usize).copied(),
            Colour::Theme(slot) => self.theme.get(*slot as usize).copied(),
            Colour::Tinted(colour, tint) => {
                Some(tinted(self.resolve(colour)?, tint.parse().unwrap_or(0.0)))
            }
        }
    }

    /// The colour in words, with what it comes to now, since other programs renumber palettes when they save.
    pub fn describe<'a>(&'a self, colour: &'a Colour) -> impl fmt::Display + 'a {
        let now = self.resolve(colour).map_or("auto".into(), |rgb| rgb.to_string());
        match colour {
            Colour::Unset => "none".into(),
            Colour::Auto => now,
            Colour::Rgb(rgb) => rgb.chars().filter(char::is_ascii_hexdigit).take(8).collect(),
            Colour::Indexed(index) => format!("{now} index {index}"),
            Colour::Theme(slot) => format!("{now} theme {slot}"),
            Colour::Tinted(colour, tint) => match **colour {
                Colour::Theme(slot) => format!("{now} theme {slot} tint {tint:.24}"),
                _ if now == "auto" => now,
                _ => format!("FF{now}"),
            },
        }
    }

    /// The inverse of [`ColourTable::describe`].
    pub fn parse(&self, words: &str) -> Colour {
        let words: Vec<&str> = words.split(' ').collect();
        let reference = match words[..] {
            ["none"] => return Colour::Unset,
            [rgb] if Rgb::parse(rgb).is_some() => return Colour::Rgb(rgb.into()),
            [_, "index", index] => index.parse().ok().map(Colour::Indexed),
            [_, "theme", slot] => slot.parse().ok().map(Colour::Theme),
            [_, "theme", slot, "tint", tint] => slot
                .parse()
                .ok()
                .map(|slot| Colour::Tinted(Box::new(Colour::Theme(slot)), tint.into())),
            _ => None,
        };
        let then = Rgb::parse(words[0]);
        reference
            .filter(|reference| self.resolve(reference) == then)
            .unwrap_or(then.map_or(Colour::Auto, Colour::from))
    }
}

/// Moves the lightness towards white or black by the tint, keeping hue and saturation.
fn tinted(rgb: Rgb, tint: f64) -> Rgb {
    let channels = rgb.0.map(|channel| f64::from(channel) / 255.0);
    let lightness =
        (channels.into_iter().fold(0.0, f64::max) + channels.into_iter().fold(1.0, f64::min)) / 2.0;
    let moved =
        if tint < 0.0 { lightness * (1.0 + tint) } else { lightness + (1.0 - lightness) * tint };
    let room = |lightness: f64| 1.0 - (2.0 * lightness - 1.0).abs();
    let scale = if room(lightness) > 0.0 { room(moved) / room(lightness) } else { 0.0 };
    Rgb(channels.map(|channel| ((moved + (channel - lightness) * scale) * 255.0).round() as u8))
}
