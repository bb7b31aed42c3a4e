//! The measures of a sheet of steps, which follow the size of its grids.

/// Sizes up to 9 share one, so that they can share a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    side: usize,
}

// Widths in pixels.
pub const LABEL_WIDTH: u32 = 44;
pub const GAP_WIDTH: u32 = 12;
pub const TEXT_WIDTH: u32 = 475;

impl Default for Geometry {
    fn default() -> Self {
        Self::of(9)
    }
}

impl Geometry {
    pub fn of(size: usize) -> Self {
        Self { side: size.max(9) }
    }

    pub fn is_landscape(self) -> bool {
        self.side > 9
    }

    /// It comes after the row labels, the cells and a gap.
    pub fn text_column(self) -> u16 {
        self.side as u16 + 2
    }

    /// In pixels. Above 9, a pencil mark may take two characters.
    pub fn cell_width(self) -> u32 {
        if self.side > 9 { 19 * marks_per_line(self.side) as u32 } else { 48 }
    }

    /// In points.
    pub fn cell_height(self) -> f64 {
        (10.5 * self.side.div_ceil(marks_per_line(self.side)) as f64).max(34.5)
    }

    pub fn mark_font_size(self) -> u8 {
        if self.side > 9 { 7 } else { 8 }
    }

    /// The percentage at which the grid and its words fit across A4. Three 9x9s then fit down it.
    fn print_scale(self) -> u16 {
        let width = LABEL_WIDTH + self.side as u32 * self.cell_width() + GAP_WIDTH + TEXT_WIDTH;
        let page_width = if self.is_landscape() { 1045 } else { 727 };
        (100 * page_width / width) as u16
    }

    /// In points, before the scale is applied.
    pub fn page_height(self) -> f64 {
        let printed = if self.is_landscape() { 540.0 } else { 786.0 };
        printed * 100.0 / f64::from(self.print_scale())
    }
}

/// Marks are laid out like a keypad.
pub fn marks_per_line(size: usize) -> usize {
    (size - 1).isqrt() + 1
}
