//! XML within the limits, and paths through it that may lead nowhere.

use crate::exchange::reading::{Stated, stated};
use crate::exchange::{ImportError, limits};
use roxmltree::{Document, Node};

pub fn parse(input: &str) -> Result<Document<'_>, ImportError> {
    check_limits(input)?;
    Document::parse(input).map_err(|error| match error {
        roxmltree::Error::DtdDetected => ImportError::OtherXml,
        _ => ImportError::Damaged { format: "XML", cause: error.to_string() },
    })
}

/// The parser recurses into elements and compares attributes in pairs, so both are counted before it runs.
fn check_limits(input: &str) -> Result<(), ImportError> {
    let (mut rest, mut depth, mut tags, mut namespaces) = (input, 0_usize, 0, Vec::new());
    while let Some((_, tag)) = rest.split_once('<') {
        tags += 1;
        limits::within(tags, limits::NODES, "tags")?;
        let ends = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("/", ">")];
        if let Some((open, body, end)) =
            ends.iter().find_map(|(open, end)| Some((*open, tag.strip_prefix(open)?, end)))
        {
            depth = depth.saturating_sub(usize::from(open == "/"));
            rest = body.split_once(end).map_or("", |(_, rest)| rest);
            continue;
        }
        rest = tag;
        for attributes in 0.. {
            limits::within(attributes, limits::ATTRIBUTES, "attributes on one element")?;
            let Some(at) = rest.find(['"', '\'', '>']) else { return Ok(()) };
            let (name, marked) = rest.split_at(at);
            let (mark, after) = marked.split_at(1);
            if mark == ">" {
                depth += usize::from(!name.ends_with('/'));
                rest = after;
                break;
            }
            let (value, after) = after.split_once(mark).unwrap_or_default();
            if name.contains("xmlns") && !namespaces.contains(&(name, value)) {
                namespaces.push((name, value));
                limits::within(namespaces.len(), limits::ATTRIBUTES, "namespaces")?;
            }
            rest = after;
        }
        limits::within(depth, limits::NESTING, "levels of nesting")?;
    }
    Ok(())
}

/// An element, or the lack of one, in which everything is empty.
#[derive(Clone, Copy)]
pub struct Element<'a>(Option<Node<'a, 'a>>);

impl<'a> Element<'a> {
    pub fn root(document: &'a Document<'a>) -> Self {
        Self(Some(document.root_element()))
    }

    pub fn tag(self) -> &'a str {
        self.0.map_or("", |node| node.tag_name().name())
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.0.into_iter().flat_map(|node| node.children()).filter(Node::is_element).map(Some).map(Self)
    }

    /// The first element along a path of child tags, such as `Size/ReferencedObject`.
    pub fn at(self, path: &str) -> Self {
        path.split('/').fold(self, |parent, tag| {
            parent.children().find(|child| child.tag() == tag).unwrap_or(Self(None))
        })
    }

    pub fn text(self, path: &str) -> &'a str {
        self.at(path).own_text()
    }

    pub fn own_text(self) -> &'a str {
        let texts = self.0.into_iter().flat_map(|node| node.children()).filter(Node::is_text);
        texts.filter_map(|node| node.text()).map(str::trim).find(|text| !text.is_empty()).unwrap_or("")
    }

    pub fn attribute(self, name: &str) -> &'a str {
        self.0.and_then(|node| node.attribute(name)).unwrap_or("").trim()
    }

    pub fn number(self, attribute: &str) -> Option<Stated> {
        stated(self.attribute(attribute))
    }
}
