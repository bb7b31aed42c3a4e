//! Puzzles of kinds that cannot be solved here, known so that they are refused by name and left whole.

use super::evidence::Evidence;
use super::region::{Region, Tenure};
use super::window::Window;
use crate::find::doubt::Unsupported;
use crate::find::guide::Guide;
use crate::grid::Shape;
use crate::sheet::SymbolCounts;
use crate::sheet::{Address, Area, GridRange};

const SAMURAI_SIDE: u32 = 21;

pub fn puzzles_in(region: &Region<'_>) -> Vec<(Area, Unsupported)> {
    let Area { first, last } = region.cluster;
    if let Some(size) =
        odd_size(region).filter(|_| region.tenure(last.row, last.column) != Tenure::Taken)
    {
        return vec![(region.cluster, Unsupported::Size(size))];
    }
    let mut found: Vec<(Area, Unsupported)> = Vec::new();
    // An edge or two may be blank.
    let starts =
        |first: u32, last: u32| first.saturating_sub(2)..(last + 4).saturating_sub(SAMURAI_SIDE);
    for top in starts(first.row, last.row) {
        let lefts = starts(first.column, last.column);
        let is_clear = |columns| region.count(top..top + 6, columns).digits(10) == 0;
        // The notch between the upper grids is three columns wide, so it takes in one of every three.
        let near_notches = lefts.clone().step_by(3).filter(|left| is_clear(left + 11..left + 12));
        for left in near_notches.flat_map(|left| left..lefts.end.min(left + 3)) {
            if !is_clear(left + 9..left + 12) || !is_samurai(region, top, left) {
                continue;
            }
            let last = Address { row: top + SAMURAI_SIDE - 1, column: left + SAMURAI_SIDE - 1 };
            let area = Area { first: Address { row: top, column: left }, last };
            if !found.iter().any(|(known, _)| known.overlaps(area))
                && region.tenure(top + 10, left + 10) != Tenure::Taken
            {
                found.push((area, Unsupported::Samurai));
            }
        }
    }
    found
}

/// Five 9x9 grids, of which the middle one shares a corner box with each of the others.
/// The notch between the upper two is known to be empty.
fn is_samurai(region: &Region<'_>, top: u32, left: u32) -> bool {
    let digits = |row: u32, height: u32, column: u32, width: u32| {
        region.count(top + row..top + row + height, left + column..left + column + width).digits(10)
    };
    let is_grid = |(row, column): (u32, u32)| {
        let order = Evidence::of(
            &Window::new(region, GridRange::at(top + row, left + column)),
            &Guide::default(),
        )
        .order;
        order.digits >= 12 && order.is_one_slip && order.has_variety()
    };
    digits(15, 6, 9, 3) + digits(9, 3, 0, 6) + digits(9, 3, 15, 6) == 0
        // Four grids with gaps between them look much the same, but no puzzle has two empty lines in a box.
        && (9..12).filter(|&column| digits(6, 9, column, 1) > 0).count() >= 2
        && (9..12).filter(|&row| digits(row, 1, 6, 9) > 0).count() >= 2
        && [(6, 6), (0, 0), (0, 12), (12, 0), (12, 12)].into_iter().all(is_grid)
}

/// The size of a square that has as many symbols as lines and hardly repeats them, if it is none of ours.
fn odd_size(region: &Region<'_>) -> Option<usize> {
    let Area { first, last } = region.cluster;
    let (height, width) = (region.cluster.height() as usize, region.cluster.width() as usize);
    if height.abs_diff(width) > 2 || height > 66 || region.digits * 5 < height * width {
        return None;
    }
    let symbol =
        |row, column| Some(region.at(row, column)).filter(|spot| spot.is_digit_like())?.symbol;
    let rows = (first.row..=last.row)
        .map(|row| (first.column..=last.column).filter_map(|column| symbol(row, column)).collect());
    let columns = (first.column..=last.column)
        .map(|column| (first.row..=last.row).filter_map(|row| symbol(row, column)).collect());
    let lines: Vec<Vec<_>> = rows.chain(columns).collect();
    if lines.iter().filter(|line| line.is_empty()).count() > 2 {
        return None;
    }
    let kinds = |symbols: &[_]| symbols.iter().copied().collect::<SymbolCounts>().kinds().count();
    // In 0 to F, zero is a symbol like the rest.
    let numbers = (first.row..=last.row).flat_map(|row| {
        (first.column..=last.column).filter_map(move |it| region.at(row, it).number)
    });
    let zeros = numbers.clone().filter(|&number| number == 0.0);
    // A symbol that is far rarer than the rest belongs to the labels or sums.
    let (all, often) = (lines[..height].concat(), (region.digits / height / 4).max(1));
    let counts: SymbolCounts = all.iter().copied().collect();
    let is_common = |symbol: &_| all.iter().filter(|&it| it == symbol).count() >= often;
    let size = counts.kinds().filter(is_common).count()
        + usize::from((often..=height).contains(&zeros.count()));
    // Labels add a line, and repeat about one symbol in each of the others.
    let labels = height.max(width).saturating_sub(size);
    let repeats: usize = lines.iter().map(|line| line.len() - kinds(line)).sum();
    let by_chance: usize =
        lines.iter().map(|line| line.len() * line.len().saturating_sub(1) / 2).sum::<usize>()
            / size.max(1);
    (size >= 5
        && numbers.filter(|&number| number > size as f32).count() <= 2
        && !Shape::SIZES.contains(&height)
        && !Shape::SIZES.contains(&size)
        && height.abs_diff(size) <= 1
        && by_chance >= 8 + 8 * labels * size
        && repeats <= by_chance / 20 + 2 * labels * size)
        .then_some(size)
}
