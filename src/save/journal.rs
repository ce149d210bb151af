//! Reading the journal back, newest first, as its corrections have it.

use super::{Book, SaveError};
use crate::campaign::{Action, Entry, Lapses, wording};
use crate::rules::Id;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub creature: Option<Id>,
    /// Words that must all be in the entry, in any letter case.
    pub text: String,
}

crate::words! {
    /// What corrections have made of an entry.
    pub enum Fate {
        Stands = "stands", "";
        Corrected = "corrected", "Corrected";
        Struck = "struck", "Struck";
        Lapsed = "lapsed", "No longer possible";
        /// It is itself a correction.
        Correction = "correction", "";
    }
}

/// An entry as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub number: u32,
    pub date: String,
    pub lines: Vec<String>,
    pub fate: Fate,
    /// The action as it now stands, or as it last stood.
    pub action: Action,
}

/// Goes back through a journal a page at a time. It meets each correction before the entry that it corrects.
#[derive(Clone, Debug)]
pub struct Reader {
    filter: Filter,
    /// The entries from here on have been read.
    next: u32,
    corrections: Vec<Entry>,
    lapses: Lapses,
}

impl Reader {
    pub fn new(book: &Book, filter: Filter) -> Self {
        Self { filter, next: book.cursor(), corrections: Vec::new(), lapses: Lapses::default() }
    }

    pub fn is_done(&self, book: &Book) -> bool {
        self.next <= book.origin()
    }

    /// The passages of the next page that pass the filter.
    pub fn read(&mut self, book: &mut Book) -> Result<Vec<Passage>, SaveError> {
        let page = book.page(self.next.saturating_sub(1))?;
        let words = self.filter.text.to_lowercase();
        let mut passages = Vec::new();
        for entry in page.iter().rev().filter(|entry| entry.number < self.next) {
            let correction = self.corrections.iter().find_map(|later| {
                later.correction().filter(|correction| correction.entry == entry.number).zip(later.rewrite())
            });
            let lapsed = self.lapses.contains(entry.number);
            let (fate, action, events) =
                match correction.map(|(correction, rewrite)| (&correction.action, rewrite)) {
                    Some((Some(action), rewrite)) => (Fate::Corrected, action, &rewrite.outcome),
                    Some((None, _)) => (Fate::Struck, &entry.action, &entry.events),
                    None if entry.correction().is_some() => (Fate::Correction, &entry.action, &entry.events),
                    None => (Fate::Stands, &entry.action, &entry.events),
                };
            if self.filter.creature.is_none_or(|id| events.iter().any(|event| event.involves(id))) {
                let rules = &book.state().rules;
                let lines = if fate == Fate::Corrected {
                    wording::lines(action, events, rules)
                } else {
                    entry.lines(rules)
                };
                let text = if words.is_empty() {
                    String::new()
                } else {
                    format!("{} {}", entry.date(), lines.join(" ")).to_lowercase()
                };
                if words.split_whitespace().all(|word| text.contains(word)) {
                    let fate = if lapsed { Fate::Lapsed } else { fate };
                    passages.push(Passage {
                        number: entry.number,
                        date: entry.date(),
                        lines,
                        fate,
                        action: action.clone(),
                    });
                }
            }
            if fate == Fate::Correction {
                self.lapses.meet(entry);
                self.corrections.push(entry.clone());
            }
        }
        self.next = page.first().map_or(0, |first| first.number.min(self.next.saturating_sub(1)));
        Ok(passages)
    }
}

/// The journal as Markdown, oldest first, under a heading for each day and round.
pub fn markdown(book: &mut Book, filter: Filter) -> Result<String, SaveError> {
    let mut reader = Reader::new(book, filter);
    let mut passages = Vec::new();
    while !reader.is_done(book) {
        passages.extend(
            reader.read(book)?.into_iter().map(|passage| (passage.date, passage.lines, passage.fate)),
        );
    }
    let mut text = format!("# {}\n", escape(&book.label().name));
    let mut heading = String::new();
    for (date, lines, fate) in passages.into_iter().rev() {
        if date != heading {
            text += &format!("\n## {date}\n\n");
            heading = date;
        }
        let line = escape(&lines.join(" "));
        text += &match fate {
            Fate::Struck | Fate::Lapsed => format!("- ~~{line}~~\n"),
            Fate::Corrected => format!("- {line} *(corrected)*\n"),
            Fate::Stands | Fate::Correction => format!("- {line}\n"),
        };
    }
    Ok(text)
}

/// Keeps users' text as text: no mark in it starts a link, a tag, a list or an emphasis.
fn escape(text: &str) -> String {
    // Indented text would be a block of code.
    let text = text.trim_start();
    let opening = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        if "\\`*_[]<>#~|&$".contains(c) || (at == opening && "+-.)".contains(c)) {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}
