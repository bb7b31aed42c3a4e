//! The fonts that a PDF or a picture is set in.

use std::io::Read;
use std::path::Path;

use super::session::Session;
use super::{About, Contents, Error, Host};
use crate::formats::Limit;
use crate::render::book::{FontFile, Fonts};
use crate::words::BookError;

/// Those that the request names.
pub fn chosen_fonts(Session { request, host, .. }: &Session<'_>) -> Result<Fonts, Error> {
    let mut fonts = Fonts::default();
    fonts.chosen =
        request.book.fonts.iter().map(|path| read_font(*host, path)).collect::<Result<_, _>>()?;
    Ok(fonts)
}

/// Adds the host's fonts until all the texts can be drawn.
pub fn add_installed_fonts(
    fonts: &mut Fonts,
    host: &dyn Host,
    texts: &[String],
) -> Result<(), BookError> {
    let mut sought = None;
    loop {
        match fonts.check(texts) {
            Err(BookError::MissingGlyph(symbol, _)) if sought.replace(symbol) != Some(symbol) => {
                fonts.fallbacks.extend(host.fonts(symbol));
            }
            checked => return checked,
        }
    }
}

fn read_font(host: &dyn Host, path: &Path) -> Result<FontFile, Error> {
    if let Some(About::File { size, .. }) = host.about(path) {
        Limit::FontBytes.check(size).map_err(|limit| Error::at(path, limit))?;
    }
    let (mut bytes, most) = (Vec::new(), Limit::FontBytes.most() as u64 + 1);
    let read = host.open(path).and_then(|contents| match contents {
        Contents::File(file) => file.take(most).read_to_end(&mut bytes),
        Contents::Stream(pipe) => pipe.take(most).read_to_end(&mut bytes),
    });
    read.map_err(|error| Error::at(path, error))?;
    Limit::FontBytes.check(bytes.len()).map_err(|limit| Error::at(path, limit))?;
    Ok(FontFile { name: path.to_string_lossy().into(), bytes: bytes.into(), index: 0 })
}
