//! The sizes past which input is refused. `docs/safety.md` lists them for users.

const MIB: usize = 1 << 20;

/// All the parts of a workbook together, unpacked.
pub const UNPACKED_BYTES: usize = 2048 * MIB;
pub const PARTS: usize = 50_000;
/// A part that is read whole, such as the styles, or what comes before or after a sheet's rows.
pub const WHOLE_PART_BYTES: usize = 32 * MIB;
pub const XML_NODES: usize = 600_000;
pub const XML_DEPTH: usize = 128;
/// The XML of one row or one shared string.
pub const ROW_BYTES: usize = 8 * MIB;
pub const SHARED_STRINGS: usize = 4_000_000;
pub const SHARED_STRING_BYTES: usize = 128 * MIB;
/// An .xls or .xlsb file, and an .ods file's content, all of which are held in memory.
pub const LEGACY_BYTES: usize = 64 * MIB;
/// The cells of such a file; for .xls, all those within each sheet's used range.
pub const LEGACY_CELLS: usize = 4_000_000;
/// The digits that an .ods makes by repeating rows: a few bytes could keep the finder busy for minutes.
pub const REPEATED_DIGITS: usize = 200_000;
pub const LINE_BYTES: usize = MIB;
/// About what Excel itself allows.
pub const CELL_STYLES: usize = 65_500;
