//! A small XML tree that writes back what it read, for the parts of a workbook that fit in memory.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};

use super::events::{attribute, escape, is_well_formed, local, plain_text, walk};
use crate::formats::{Damage, Fault, Limit};

#[derive(Clone, Debug)]
pub struct Tree {
    prolog: String,
    pub root: Element,
}

#[derive(Clone, Debug)]
pub struct Element {
    tag: BytesStart<'static>,
    /// Source text from the start tag to the first child, and from the end tag to the next sibling.
    lead: String,
    trail: String,
    pub children: Vec<Element>,
}

impl Tree {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut document = Element::new("", &[]);
        let mut open: Vec<Element> = Vec::new();
        let mut nodes = 0;
        walk(text, |event, source| {
            if matches!(&event, Event::Start(tag) | Event::Empty(tag) if !is_well_formed(tag)) {
                return Err(Damage::MalformedTag.into());
            }
            let element = |tag: BytesStart<'_>| Element {
                tag: tag.into_owned(),
                lead: String::new(),
                trail: String::new(),
                children: Vec::new(),
            };
            let closed = match event {
                Event::Start(tag) => {
                    open.push(element(tag));
                    None
                }
                Event::Empty(tag) => Some(element(tag)),
                Event::End(_) => open.pop(),
                _ => {
                    let parent = open.last_mut().unwrap_or(&mut document);
                    parent
                        .children
                        .last_mut()
                        .map_or(&mut parent.lead, |last| &mut last.trail)
                        .push_str(source);
                    None
                }
            };
            if let Some(mut element) = closed {
                element.children.shrink_to_fit();
                open.last_mut().unwrap_or(&mut document).children.push(element);
                nodes += 1;
            }
            Limit::XmlElements.check(nodes).map_err(Fault::from)
        })?;
        let root = document.children.into_iter().next().ok_or(Damage::NoXml)?;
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
        let mut element = Self {
            tag: BytesStart::new(name.to_owned()),
            lead: String::new(),
            trail: String::new(),
            children: Vec::new(),
        };
        for (name, value) in attributes {
            element.set(name, value);
        }
        element
    }

    /// A new element with this one's namespace prefix.
    pub fn make(&self, name: &str, attributes: &[(&str, &str)]) -> Self {
        Self::new(&format!("{}{name}", self.prefix()), attributes)
    }

    /// The same element under another name.
    pub fn renamed(&self, name: &str) -> Self {
        let name = format!("{}{name}", self.prefix());
        let content = format!("{name}{}", &self.tag[self.tag.name().0.len()..]);
        Self { tag: BytesStart::from_content(content, name.len()), ..self.clone() }
    }

    pub fn with(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn with_text(mut self, text: &str) -> Self {
        self.lead = escape(text);
        self
    }

    pub fn name(&self) -> &str {
        local(self.tag.name().0)
    }

    /// The namespace prefix with its colon, or nothing.
    pub fn prefix(&self) -> &str {
        let name = self.tag.name().0;
        &name[..name.len() - local(name).len()]
    }

    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        attribute(&self.tag, name)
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
        let mut attributes = self.tag.attributes();
        attributes.with_checks(false);
        attributes.map_while(Result::ok).map(|attribute| (attribute.key.0, attribute.value))
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.rewrite(name, Some(escape(&value.to_string())));
    }

    /// Removes the attribute under any prefix, and gives it this name and value if there is one.
    pub fn replace(&mut self, name: &str, value: Option<&str>) {
        let same = self.attributes().map(|(key, _)| key).filter(|key| local(key) == local(name));
        for key in same.map(String::from).collect::<Vec<_>>() {
            self.unset(&key);
        }
        if let Some(value) = value {
            self.set(name, value);
        }
    }

    pub fn unset(&mut self, name: &str) {
        self.rewrite(name, None);
    }

    fn rewrite(&mut self, name: &str, mut value: Option<String>) {
        let mut content = self.tag.name().0.to_owned();
        let name_length = content.len();
        let mut push = |key: &str, value: &str| {
            let _ = write!(content, " {key}=\"{}\"", value.replace('"', "&quot;"));
        };
        for (key, old) in self.attributes() {
            if key != name {
                push(key, &old);
            } else if let Some(new) = value.take() {
                push(key, &new);
            }
        }
        if let Some(new) = value {
            push(name, &new);
        }
        self.tag = BytesStart::from_content(content, name_length);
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

    /// A form that is equal for elements that differ only in order, spacing and `apply…` hints.
    pub fn canonical(&self) -> String {
        let attributes = self
            .attributes()
            .filter(|(key, _)| !key.starts_with("apply"))
            .map(|(key, value)| format!("{key}={value}"));
        let mut pieces: Vec<String> =
            attributes.chain(self.children.iter().map(Self::canonical)).collect();
        pieces.sort();
        format!("{}({})", self.name(), pieces.join(" "))
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.lead.is_empty() && self.children.is_empty() {
            return write!(f, "<{}/>{}", &*self.tag, self.trail);
        }
        write!(f, "<{}>{}", &*self.tag, self.lead)?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>{}", self.tag.name().0, self.trail)
    }
}
