//! A paste as lines of tokens, rid of Markdown, a forum's tags and of what copying from a PDF does to words.

use super::labels::Label;
use super::own_lines::Ordered;
use super::shorthand;
use super::token::{self, Token};
use std::cell::OnceCell;
use std::ops::{Range, RangeInclusive};

/// A line that is not blank. An aside that runs over several lines makes one line of them.
struct Line<'a> {
    text: &'a str,
    first_token: usize,
    /// Where it starts in the paste.
    pasted_at: usize,
    /// Its number in the paste, from 1.
    number: usize,
    after_blank: bool,
    known: Known,
}

/// What has been worked out about a line. Every block that may start near it asks the same.
#[derive(Default)]
pub struct Known {
    pub opening: OnceCell<Option<Label>>,
    pub is_title: OnceCell<bool>,
    pub is_prose: OnceCell<bool>,
}

pub struct Page<'a> {
    pasted: &'a str,
    lines: Vec<Line<'a>>,
    tokens: Vec<Token<'a>>,
}

impl<'a> Page<'a> {
    /// `pasted` has been made [`clean`] and put in order, and still has as many lines. So many were `skipped` above.
    pub fn new(pasted: &'a str, Ordered { text: clean, places }: &'a Ordered, skipped: usize) -> Self {
        let (mut tokens, mut lines) = (Vec::new(), Vec::<Line>::new());
        let mut pairs = clean.split('\n').zip(pasted.split('\n')).zip(places);
        let (mut line_at, mut next_at, mut pasted_at, mut next_pasted_at) = (0, 0, 0, 0);
        let (mut opened_at, mut number) = (0, skipped);
        token::scan(clean, |offset, token| {
            let mut after_blank = false;
            while next_at <= offset {
                let Some(((line, pasted_line), place)) = pairs.next() else { break };
                number = skipped + place + 1;
                after_blank |= line.trim().is_empty();
                (line_at, pasted_at) = (next_at, next_pasted_at);
                next_at += line.len() + 1;
                next_pasted_at += pasted_line.len() + 1;
            }
            if token.gap == token::Gap::Line {
                opened_at = line_at;
                lines.push(Line {
                    text: "",
                    first_token: tokens.len(),
                    pasted_at,
                    number,
                    after_blank,
                    known: Known::default(),
                });
            }
            if let Some(line) = lines.last_mut() {
                line.text = clean.get(opened_at..(next_at - 1).max(offset + token.text.len())).unwrap_or("");
            }
            tokens.push(token);
        });
        shorthand::spell_out(&mut tokens);
        for moved in (0..tokens.len()).filter_map(|label| shorthand::part_armour_class(&mut tokens, label)) {
            let first = lines.partition_point(|line| line.first_token < moved.start);
            let within = lines.iter_mut().skip(first).take_while(|line| line.first_token < moved.end);
            within.for_each(|line| line.first_token += 1);
        }
        Self { pasted, lines, tokens }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// A line's cleaned text, with its tabs.
    pub fn text(&self, line: usize) -> &'a str {
        self.lines.get(line).map_or("", |line| line.text)
    }

    /// A line's number in the paste.
    pub fn number(&self, line: usize) -> usize {
        self.lines.get(line).map_or(0, |line| line.number)
    }

    /// The first and last of those of some lines, which may have been put in another order.
    pub fn numbers(&self, lines: Range<usize>) -> RangeInclusive<usize> {
        let numbers = lines.map(|line| self.number(line));
        numbers.clone().min().unwrap_or(0)..=numbers.max().unwrap_or(0)
    }

    /// One of the things that are [`Known`] of a line, worked out the first time that it is asked for.
    pub fn known<T: Copy + Default>(
        &self,
        line: usize,
        which: fn(&Known) -> &OnceCell<T>,
        work_out: impl FnOnce() -> T,
    ) -> T {
        self.lines.get(line).map_or(T::default(), |line| *which(&line.known).get_or_init(work_out))
    }

    pub fn follows_blank(&self, line: usize) -> bool {
        self.lines.get(line).is_none_or(|line| line.after_blank)
    }

    pub fn line(&self, line: usize) -> &[Token<'a>] {
        self.tokens(line..line + 1)
    }

    pub fn tokens(&self, lines: Range<usize>) -> &[Token<'a>] {
        let start = |line: usize| self.lines.get(line).map_or(self.tokens.len(), |line| line.first_token);
        self.tokens.get(start(lines.start)..start(lines.end)).unwrap_or_default()
    }

    /// The tokens from the start of a line to the end of the page.
    pub fn onward(&self, line: usize) -> &[Token<'a>] {
        self.tokens(line..self.len())
    }

    /// These lines as they were pasted.
    pub fn pasted(&self, lines: Range<usize>) -> &'a str {
        let start = |line: usize| self.lines.get(line).map_or(self.pasted.len(), |line| line.pasted_at);
        self.pasted.get(start(lines.start)..start(lines.end)).unwrap_or_default()
    }
}

/// The text with the same lines, each made plain. A word that a line break split goes to its first line.
pub fn clean(pasted: &str) -> String {
    let mut text = String::with_capacity(pasted.len());
    let mut line = String::new();
    for (index, pasted_line) in pasted.split('\n').enumerate() {
        line.clear();
        clean_line(&untagged(pasted_line), &mut line);
        let mut rest = line.trim_matches(' ');
        let stem = text.strip_suffix(['-', '\u{ad}']).filter(|stem| stem.ends_with(char::is_lowercase));
        if stem.is_some() && rest.starts_with(char::is_lowercase) {
            let tail = rest.split([' ', '\t']).next().unwrap_or(rest);
            text.pop();
            text.push_str(tail);
            // The space keeps a line that held only the tail from reading as the end of a paragraph.
            rest = rest.strip_prefix(tail).filter(|rest| !rest.is_empty()).unwrap_or(" ");
        }
        if index > 0 {
            text.push('\n');
        }
        text.push_str(rest);
    }
    text
}

/// Whether a line ends in the first piece of a word that the readers look for.
fn ends_in_ligature(line: &str) -> bool {
    let ends =
        |piece: &str| line.strip_suffix(piece).is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    ["fi", "fl", "Refl", "petrifi"].into_iter().any(ends)
}

/// Whether text opens with a tag that only formats it, such as `<b>`.
pub fn opens_with_markup(text: &str) -> bool {
    text.split_inclusive('>').next().is_some_and(|tag| tag.len() < 200 && untagged(tag).trim().is_empty())
}

/// A line without the tags of BBCode and HTML. The end of a table's cell becomes a tab.
fn untagged(line: &str) -> String {
    let tags = "b i u s em strong p br hr div span font size color center left right indent url img code quote \
                spoiler sblock list table tr td th sup h1 h2 h3";
    let (mut text, mut rest) = (String::new(), line);
    while let Some((before, after)) = rest.find(['[', '<']).and_then(|at| rest.split_at_checked(at + 1)) {
        let name =
            after.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
        let end = after.bytes().take(200).position(|byte| b"]>".contains(&byte));
        let is_tag = |&end: &usize| {
            let bare = end <= name.len() + 2 || after.get(..end).is_some_and(|tag| tag.contains('='));
            bare && tags.split(' ').any(|tag| tag.eq_ignore_ascii_case(name))
        };
        let Some(end) = end.filter(is_tag) else {
            text.push_str(before);
            rest = after;
            continue;
        };
        text.push_str(before.trim_end_matches(['[', '<']));
        text.extend(
            (after.starts_with('/') && ["td", "th"].contains(&&*name.to_lowercase())).then_some('\t'),
        );
        rest = after.get(end + 1..).unwrap_or("");
    }
    (text + rest).replace("&nbsp;", " ")
}

fn clean_line(pasted: &str, line: &mut String) {
    let cells = pasted.trim().strip_prefix('|').map(|row| row.strip_suffix('|').unwrap_or(row));
    if cells.is_some_and(|row| row.chars().all(|c| "-:| ".contains(c))) {
        return;
    }
    let text = cells.unwrap_or(pasted).trim_start_matches(['#', '>', ' ']);
    let item = text.strip_prefix(['-', '•', '·']).filter(|item| item.starts_with(' '));
    let text = item
        .filter(|item| item.trim_start_matches([' ', '*']).starts_with(char::is_uppercase))
        .unwrap_or(text);
    let mut chars = text.trim_end_matches('=').trim_start_matches('=').chars().peekable();
    while let Some(c) = chars.next() {
        let next = chars.peek().copied().unwrap_or('\n');
        match c {
            '\'' if next == '\'' => while chars.next_if_eq(&'\'').is_some() {},
            '*' | '`' | '†' | '‡' | '¹' | '²' | '³' | '\\' | '\u{200b}' | '\u{feff}' => {}
            '\u{ad}' if next != '\n' => {}
            // A Markdown link loses its address. Its opening bracket goes with all others.
            ']' if next == '(' => drop(chars.find(|&c| c == ')')),
            '[' | ']' => {}
            '|' if cells.is_some() => line.push('\t'),
            'ﬁ' => line.push_str("fi"),
            'ﬂ' => line.push_str("fl"),
            '‐' | '‑' | '‒' => line.push('-'),
            // A PDF often has a space after a ligature: "fi re", "Refl ex".
            ' ' if next.is_lowercase() && ends_in_ligature(line) => {}
            // Books draw their icons with private characters.
            '_' | '\u{e000}'..='\u{f8ff}' => line.push(' '),
            _ if c != '\t' && c.is_whitespace() => line.push(' '),
            _ => line.push(c),
        }
    }
}
