//! A small XML tree that writes back what it read, for the parts of a workbook that fit in memory.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesStart, Event};

use super::events::{escape, local, plain_text, value_in, walk};
use crate::formats::{Damage, Fault, Limit};

/// In bytes. A tag that is changed once is often changed again.
const ROOM_FOR_MORE: usize = 96;

#[derive(Clone, Debug)]
pub struct Tree {
    prolog: String,
    pub root: Element,
}

#[derive(Clone, Debug)]
pub struct Element {
    /// What stands between the brackets of the start tag.
    tag: String,
    name: Range<u32>,
    /// The [`sign`] of every attribute that it has. Most that are asked for are absent.
    signs: u64,
    /// Source text from the start tag to the first child, and from the end tag to the next sibling.
    lead: String,
    trail: String,
    pub children: Vec<Element>,
}

/// One bit for an attribute's local name, which few other names share.
#[inline]
fn sign(name: &str) -> u64 {
    let byte = |at: usize| usize::from(name.as_bytes().get(at).copied().unwrap_or(0));
    1 << ((name.len() * 7 + byte(0) * 3 + byte(name.len().wrapping_sub(1))) % 64)
}

impl Tree {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        // Each open element is followed by its children so far.
        let (mut elements, mut open) = (vec![Element::new("", &[])], vec![0]);
        let mut nodes = 0;
        walk(text, |event, source| {
            match event {
                Event::Start(tag) => {
                    open.push(elements.len());
                    elements.push(Element::of(&tag).ok_or(Damage::MalformedTag)?);
                    nodes += 1;
                }
                Event::Empty(tag) => {
                    elements.push(Element::of(&tag).ok_or(Damage::MalformedTag)?);
                    nodes += 1;
                }
                Event::End(_) => {
                    let parent = open.pop().unwrap_or(0);
                    elements[parent].children = elements.split_off(parent + 1);
                }
                _ => {
                    let last = elements.len() - 1;
                    let Element { lead, trail, .. } = &mut elements[last];
                    if open.last() == Some(&last) { lead } else { trail }.push_str(source);
                }
            }
            Limit::XmlElements.check(nodes).map_err(Fault::from)
        })?;
        let mut elements = elements.into_iter();
        let (document, root) = elements.next().zip(elements.next()).ok_or(Damage::NoXml)?;
        Ok(Self { prolog: document.lead, root })
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.prolog, self.root)
    }
}

impl Element {
    pub fn new(name: &str, attributes: &[(&str, &str)]) -> Self {
        let mut element = Self::named(name.into(), name.len());
        for (name, value) in attributes {
            element.set(name, value);
        }
        element
    }

    fn named(tag: String, name_end: usize) -> Self {
        let name = (name_end - local(&tag[..name_end]).len()) as u32..name_end as u32;
        let (lead, trail, children) = Default::default();
        Self { tag, name, signs: 0, lead, trail, children }
    }

    /// `None` unless the tag can be taken apart and written back as it was meant.
    fn of(tag: &BytesStart<'_>) -> Option<Self> {
        let is_name = |name: &str| !name.bytes().any(|it| matches!(it, b'"' | b'\'' | b'<' | b'>'));
        let mut element = Self::named(String::from(&**tag), tag.name().0.len());
        for attribute in tag.attributes().with_checks(false) {
            element.signs |= sign(local(Some(attribute.ok()?.key.0).filter(|key| is_name(key))?));
        }
        is_name(tag.name().0).then_some(element)
    }

    fn full_name(&self) -> &str {
        &self.tag[..self.name.end as usize]
    }

    /// A new element with this one's namespace prefix.
    pub fn make(&self, name: &str, attributes: &[(&str, &str)]) -> Self {
        Self::new(&format!("{}{name}", self.prefix()), attributes)
    }

    /// The same element under another name.
    pub fn renamed(&self, name: &str) -> Self {
        let name = format!("{}{name}", self.prefix());
        let tag = format!("{name}{}", &self.tag[self.full_name().len()..]);
        Self { tag, name: self.name.start..name.len() as u32, ..self.clone() }
    }

    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn with_text(mut self, text: &str) -> Self {
        self.lead = escape(text).into();
        self
    }

    pub fn name(&self) -> &str {
        &self.full_name()[self.name.start as usize..]
    }

    /// The namespace prefix with its colon, or nothing.
    pub fn prefix(&self) -> &str {
        &self.tag[..self.name.start as usize]
    }

    #[inline]
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        self.may_have(name).then(|| value_in(self.raw_attributes(), name))?
    }

    #[inline]
    fn may_have(&self, local_name: &str) -> bool {
        self.signs & sign(local_name) != 0
    }

    fn raw_attributes(&self) -> Attributes<'_> {
        Attributes::new(&self.tag, self.full_name().len())
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.trim().parse().ok()
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|actual| actual == value)
    }

    /// For an attribute that is a truth value.
    pub fn is_true(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }

    /// For a switch such as `<b/>`.
    pub fn is_on(&self) -> bool {
        !self.is("val", "0") && !self.is("val", "false")
    }

    /// Each attribute's full name and escaped value.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut attributes = self.raw_attributes();
        attributes.with_checks(false);
        attributes.map_while(Result::ok).map(|attribute| (attribute.key.0, attribute.value))
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.rewrite(name, Some(&escape(&value.to_string())));
    }

    /// Removes the attribute under any prefix, and gives it this name and value if there is one.
    #[inline]
    pub fn replace(&mut self, name: &str, value: Option<&str>) {
        let (own, value) = (local(name), value.map(escape));
        if self.may_have(own) {
            self.rebuild(|key| local(key) == own, None);
        }
        if let Some(value) = value {
            self.append(name, &value);
        }
    }

    fn append(&mut self, name: &str, escaped: &str) {
        self.tag.truncate(self.tag.trim_end().len());
        push_attribute(&mut self.tag, name, escaped);
        self.signs |= sign(local(name));
    }

    pub fn unset(&mut self, name: &str) {
        self.rewrite(name, None);
    }

    fn rewrite(&mut self, name: &str, value: Option<&str>) {
        if self.may_have(local(name)) {
            self.rebuild(|key| key == name, value.map(|value| (name, value)));
        } else if let Some(value) = value {
            self.append(name, value);
        }
    }

    /// Drops some attributes, and puts a new one where the first of them stood or else last.
    fn rebuild(&mut self, is_dropped: impl Fn(&str) -> bool, mut new: Option<(&str, &str)>) {
        let mut tag = String::with_capacity(self.tag.len() + ROOM_FOR_MORE);
        tag += self.full_name();
        for (key, old) in self.attributes() {
            let kept = if is_dropped(key) { new.take() } else { Some((key, &*old)) };
            kept.into_iter().for_each(|(key, value)| push_attribute(&mut tag, key, value));
        }
        new.into_iter().for_each(|(key, value)| push_attribute(&mut tag, key, value));
        self.tag = tag;
    }

    /// The text before the first child.
    pub fn text(&self) -> String {
        plain_text(&self.lead)
    }

    /// The text before the next sibling.
    pub fn text_after(&self) -> String {
        plain_text(&self.trail)
    }

    /// As written, with any comments.
    pub fn source_before_children(&self) -> &str {
        &self.lead
    }

    pub fn set_source_before_children(&mut self, source: String) {
        self.lead = source;
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name() == name)
    }

    pub fn child_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.children.iter_mut().find(|child| child.name() == name)
    }

    /// The children of the child with this name.
    pub fn list(&self, name: &str) -> &[Self] {
        self.child(name).map_or(&[], |list| &list.children)
    }

    /// The child with this name, made if need be where the schema's `order` wants it.
    pub fn ensure(&mut self, name: &str, order: &[&str]) -> &mut Self {
        let index =
            self.children.iter().position(|child| child.name() == name).unwrap_or_else(|| {
                let earlier: Vec<&str> =
                    order.iter().copied().take_while(|&other| other != name).collect();
                let index = self
                    .children
                    .iter()
                    .rposition(|child| earlier.contains(&child.name()))
                    .map_or(0, |last| last + 1);
                self.children.insert(index, self.make(name, &[]));
                index
            });
        &mut self.children[index]
    }

    pub fn remove(&mut self, name: &str) {
        self.children.retain(|child| child.name() != name);
    }

    /// Appends its source text.
    pub fn push_to(&self, text: &mut String) {
        text.push('<');
        text.push_str(&self.tag);
        if self.lead.is_empty() && self.children.is_empty() {
            text.push_str("/>");
        } else {
            text.push('>');
            text.push_str(&self.lead);
            self.children.iter().for_each(|child| child.push_to(text));
            text.push_str("</");
            text.push_str(self.full_name());
            text.push('>');
        }
        text.push_str(&self.trail);
    }

    /// A form that is equal for elements that differ only in order, spacing and `apply…` hints.
    pub fn canonical(&self) -> String {
        let mut attributes =
            Vec::from_iter(self.attributes().filter(|it| !it.0.starts_with("apply")));
        let mut children = Vec::from_iter(self.children.iter().map(Self::canonical));
        attributes.sort_unstable();
        children.sort_unstable();
        let mut form = String::with_capacity(self.tag.len() + ROOM_FOR_MORE);
        form.extend([self.name(), "("]);
        attributes.iter().for_each(|(key, value)| form.extend([key, "=", value, " "]));
        form.extend(children);
        form + ")"
    }
}

fn push_attribute(tag: &mut String, key: &str, escaped: &str) {
    // A value that stood in single quotes may hold double ones.
    let value: Cow<'_, str> = match escaped.bytes().any(|byte| byte == b'"') {
        true => escaped.replace('"', "&quot;").into(),
        false => escaped.into(),
    };
    tag.extend([" ", key, "=\"", &value, "\""]);
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.push_to(&mut text);
        f.write_str(&text)
    }
}
