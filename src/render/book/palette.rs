//! The colours of a picture: its inks, and the shades at their edges. A byte for each pixel is a
//! third of the work, and makes a smaller file.

use super::canvas::Ink;

/// The steps from a ground to an ink at the edge of a shape. In print, more make no difference.
const SHADES: usize = 8;

pub struct PixelColours {
    pub colours: Vec<[u8; 3]>,
    /// For the latest ink and ground, the colour of each shade that is known.
    shades: (Ink, u8, [Option<u8>; SHADES + 1]),
}

impl Default for PixelColours {
    fn default() -> Self {
        Self { colours: vec![Ink::WHITE.channels()], shades: (Ink::WHITE, 0, [None; SHADES + 1]) }
    }
}

impl PixelColours {
    /// The nearest colour, once there is no room for more.
    pub fn of(&mut self, colour: [u8; 3]) -> u8 {
        if self.colours.len() < 256 && !self.colours.contains(&colour) {
            self.colours.push(colour);
        }
        let distance = |(_, known): &(u8, &[u8; 3])| -> u32 {
            known.iter().zip(colour).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        (0..=u8::MAX).zip(&self.colours).min_by_key(distance).map_or(0, |(position, _)| position)
    }

    /// The colour of a pixel that the ink covers in part.
    pub fn blend(&mut self, ground: u8, ink: Ink, cover: f32) -> u8 {
        if (self.shades.0, self.shades.1) != (ink, ground) {
            self.shades = (ink, ground, [None; SHADES + 1]);
        }
        let shade = (cover * SHADES as f32 + 0.5) as usize;
        self.shades.2[shade].unwrap_or_else(|| {
            let (old, new) = (self.colours[usize::from(ground)], ink.channels());
            let mixed = |at: usize| {
                (usize::from(old[at]) * (SHADES - shade) + usize::from(new[at]) * shade) / SHADES
            };
            let colour = self.of(std::array::from_fn(|at| mixed(at) as u8));
            *self.shades.2[shade].insert(colour)
        })
    }
}
