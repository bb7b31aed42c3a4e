//! Spreadsheets that are saved as one file of markup, often under the name of an .xls.

use quick_xml::Reader;
use quick_xml::events::Event;

/// How much of a file tells its kind.
pub const TELLING_BYTES: usize = 16 << 10;

/// A kind whose cells we do not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    WebPage,
    XmlSpreadsheet2003,
}

impl Markup {
    pub fn of(text: &str) -> Option<Self> {
        match root_name(text).as_deref() {
            Some("workbook") => Some(Self::XmlSpreadsheet2003),
            Some("html" | "head" | "meta" | "style" | "body" | "div" | "table") => {
                Some(Self::WebPage)
            }
            // A web page in one file with its pictures.
            _ => text.starts_with("MIME-Version:").then_some(Self::WebPage),
        }
    }
}

pub fn is_flat_open_document(start: &[u8]) -> bool {
    root_name(&String::from_utf8_lossy(start)).is_some_and(|name| name == "document")
        && memchr::memmem::find(start, b":opendocument:xmlns:").is_some()
}

/// The name of the first element in lower case, if only a prolog comes before it.
fn root_name(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(text.trim_start_matches('\u{feff}'));
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                return Some(tag.local_name().as_ref().to_lowercase());
            }
            Event::Text(text) if text.xml10_content().trim().is_empty() => {}
            Event::Decl(_) | Event::PI(_) | Event::DocType(_) | Event::Comment(_) => {}
            _ => return None,
        }
    }
}
