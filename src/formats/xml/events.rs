//! XML as a stream of events, within the limits.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesStart, Event};

use crate::formats::{Damage, Fault, Limit};

pub const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

/// Calls `visit` with each event and its source text, holding the document to the depth limit.
pub fn walk<'a>(
    text: &'a str,
    mut visit: impl FnMut(Event<'a>, &'a str) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = Reader::from_str(text);
    let (mut depth, mut start) = (0, 0);
    loop {
        let event = reader.read_event()?;
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(Damage::XmlEndsEarly.into()),
            _ => {}
        }
        Limit::XmlDepth.check(depth)?;
        let end = reader.buffer_position() as usize;
        visit(event, text.get(start..end).unwrap_or_default())?;
        start = end;
    }
}

/// The value of the attribute with this name, under any prefix.
pub fn attribute<'a>(tag: &'a BytesStart<'_>, name: &str) -> Option<Cow<'a, str>> {
    value_in(tag.attributes(), name)
}

pub fn value_in<'a>(mut attributes: Attributes<'a>, name: &str) -> Option<Cow<'a, str>> {
    let is_wanted = |key: &str| {
        let is_prefix = |it: &str| it.is_empty() || it.ends_with(':') && !it.starts_with("xmlns:");
        key.strip_suffix(name).is_some_and(is_prefix)
    };
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|it| is_wanted(it.key.0))?;
    Some(match found.value {
        Cow::Borrowed(value) => unescape(value).unwrap_or(value.into()),
        owned => owned,
    })
}

#[inline]
pub fn local(name: &str) -> &str {
    name.bytes().rposition(|byte| byte == b':').map_or(name, |colon| &name[colon + 1..])
}

/// The text that an event between tags stands for.
fn text_of<'a>(event: &Event<'_>, source: &'a str) -> Cow<'a, str> {
    match event {
        Event::Text(_) | Event::GeneralRef(_) => unescape(source).unwrap_or(source.into()),
        Event::CData(_) => source.trim_start_matches("<![CDATA[").trim_end_matches("]]>").into(),
        _ => "".into(),
    }
}

pub fn plain_text(source: &str) -> String {
    if !source.contains(['&', '<']) {
        return source.to_owned();
    }
    let mut text = String::new();
    let _ = walk(&format!("<t>{source}</t>"), |event, source| {
        text.push_str(&text_of(&event, source));
        Ok(())
    });
    text
}

/// Escapes text for an element or attribute, replacing what XML cannot hold.
pub fn escape(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.into();
    }
    let is_illegal = |symbol: char| {
        symbol.is_control() && !matches!(symbol, '\n' | '\t')
            || matches!(symbol, '\u{fffe}' | '\u{ffff}')
    };
    quick_xml::escape::escape(text.replace(is_illegal, "\u{fffd}"))
}
