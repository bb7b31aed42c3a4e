//! Changes a document's text in some places, and copies the rest.

use std::borrow::Cow;
use std::ops::Range;

use super::outline::Outline;

/// Text to put in place of some bytes of the document.
pub type Splice = (Range<usize>, String);

/// The prefixes that we write, and the ends of their namespaces.
const NAMESPACES: [(&str, &str); 6] = [
    ("office", "office"),
    ("style", "style"),
    ("table", "table"),
    ("text", "text"),
    ("number", "datastyle"),
    ("fo", "xsl-fo-compatible"),
];

/// In pieces, the document with `styles` at the end of its list of this name, our prefixes declared, and the splices made.
pub fn with_styles<'a>(
    document: &'a str,
    outline: &Outline,
    list: &str,
    styles: &str,
    mut splices: Vec<Splice>,
) -> Vec<Cow<'a, str>> {
    let root = &document[outline.root_tag.clone()];
    let name_end =
        outline.root_tag.start + root.find([' ', '\t', '\r', '\n', '/', '>']).unwrap_or(0);
    for (prefix, name) in
        NAMESPACES.into_iter().filter(|(prefix, _)| !root.contains(&format!("xmlns:{prefix}=")))
    {
        splices.push((
            name_end..name_end,
            format!(" xmlns:{prefix}=\"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0\""),
        ));
    }
    let whole_list = format!("<office:{list}>{styles}</office:{list}>");
    splices.push(
        match outline
            .parts
            .get(list)
            .map(|span| (span.bytes.clone(), span.text(document).rfind("</")))
        {
            Some((bytes, Some(end_tag))) => {
                (bytes.start + end_tag..bytes.start + end_tag, styles.to_owned())
            }
            Some((bytes, None)) => (bytes, whole_list),
            None => {
                let after_fonts = outline
                    .parts
                    .get("font-face-decls")
                    .map_or(outline.root_tag.end, |fonts| fonts.bytes.end);
                let at = outline.body.unwrap_or(after_fonts);
                if let Some(name) =
                    root.strip_suffix("/>").map(|_| &document[outline.root_tag.start + 1..name_end])
                {
                    (at - 2..at, format!(">{whole_list}</{name}>"))
                } else {
                    (at..at, whole_list)
                }
            }
        },
    );
    splices.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let (mut pieces, mut copied) = (Vec::with_capacity(2 * splices.len() + 1), 0);
    for (bytes, text) in splices {
        pieces.extend([document[copied..bytes.start].into(), text.into()]);
        copied = bytes.end;
    }
    pieces.push(document[copied..].into());
    pieces
}
