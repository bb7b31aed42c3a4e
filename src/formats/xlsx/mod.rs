//! .xlsx and .xlsm: read as a stream, and written back by patching the package.

mod added_sheet;
mod colour;
mod package;
mod patch;
mod patch_sheet;
mod pieces;
mod read_sheet;
mod relay;
mod restyle;
mod row;
mod sheet_head;
mod strings;
mod style_lists;
mod style_name;
mod styles;

pub use package::RESULTS_MARKER;
pub use patch::Patch;
pub use style_name::recorded_look;

use super::archive::Archive;
use super::{Fault, Visitor};
use package::Package;
use strings::Strings;
use styles::Styles;

pub struct Xlsx {
    archive: Archive,
    package: Package,
    styles: Styles,
    strings: Strings,
    /// Whether a formula such as `=0` has been read, which an answer may replace.
    has_constant_formulas: bool,
}

impl Xlsx {
    pub(super) fn open(mut archive: Archive) -> Result<Self, Fault> {
        let package = Package::read(&mut archive)?;
        let styles = Styles::read(&mut archive, &package)?;
        let strings =
            match package.related("sharedStrings").filter(|part| archive.find(part).is_some()) {
                Some(part) => {
                    Strings::read(archive.stream(&part)?).map_err(|fault| fault.in_part(&part))?
                }
                None => Strings::default(),
            };
        Ok(Self { archive, package, styles, strings, has_constant_formulas: false })
    }

    pub fn has_macros(&self) -> bool {
        self.package.related("vbaProject").is_some()
    }

    pub(super) fn visit(&mut self, visitor: &mut dyn Visitor) -> Result<(), Fault> {
        for sheet in &self.package.sheets {
            if visitor.begin(&sheet.info)? {
                let source = self.archive.stream(&sheet.part)?;
                let read = read_sheet::read(source, &self.styles, &self.strings, visitor);
                self.has_constant_formulas |=
                    read.map_err(|fault| fault.in_sheet(&sheet.info.name))?;
            }
        }
        Ok(())
    }
}

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
