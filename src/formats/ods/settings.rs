//! How a spreadsheet was last viewed, and how it is calculated.

use quick_xml::events::Event;

use crate::formats::xml::{attribute, plain_text, walk};

pub const SETTINGS: &str = "settings.xml";

/// The first setting with this key.
pub fn setting(settings: &str, key: &str) -> Option<String> {
    let (mut name, mut is_inside) = (None::<String>, false);
    let walked = walk(settings, |event, source| {
        match (&event, &mut name) {
            (Event::Start(tag), None) if attribute(tag, "name").as_deref() == Some(key) => {
                (name, is_inside) = (Some(String::new()), true);
            }
            (Event::End(_), _) => is_inside = false,
            (_, Some(name)) if is_inside => name.push_str(source),
            _ => {}
        }
        Ok(())
    });
    walked.ok().and(name).map(|name| plain_text(&name))
}
