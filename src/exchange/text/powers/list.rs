//! A block's lines, cut into powers.

use super::heading::{self, Certainty};
use super::{Power, clauses, roll, typed};
use crate::exchange::reading::capitalised;
use crate::exchange::text::own_lines;
use crate::exchange::text::page::Page;
use crate::exchange::text::token::{Gap, Kind, Run, Token};
use crate::rules::limits;
use std::ops::Range;

/// The most powers that are read, which is more than a sheet holds.
const POWERS: usize = 4 * limits::ATTACKS;

/// The kind of line that opened a power.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Heading,
    HeadingWithRoll,
    Typed,
}

/// Whether a line is like "Standard Actions", and if so whether what it heads is triggered.
fn section(line: &[Token]) -> Option<bool> {
    let kinds = ["standard", "move", "minor", "free", "triggered", "immediate", "other", "no", "opportunity"];
    let is_actions = line.at(0).is_any(&kinds) && line.at(1).is_any(&["action", "actions", "powers"]);
    let length = if is_actions { 2 } else { usize::from(line.at(0).is_any(&["traits", "powers", "auras"])) };
    (length > 0 && line.past(length).iter().all(|token| token.is(":")))
        .then(|| line.at(0).is_any(&["triggered", "immediate", "opportunity"]))
}

fn is_foot(line: &[Token]) -> bool {
    let (first, second) = (line.at(0), line.at(1));
    first.is_capitalised()
        && (first.is_any(&["alignment", "skills", "equipment", "languages", "published"])
            || (first.is("description") && second.is(":"))
            || (first.is("str") && second.kind != Kind::Word))
}

/// The powers in these lines. Those before `sure` may be the block's numbers, and a title alone opens none there.
pub fn powers<'t>(page: &'t Page, lines: Range<usize>, sure: usize) -> Vec<Power<'t, 't>> {
    let is_letter = |line: &[Token]| {
        matches!(line.at(0).text, "m" | "M" | "r" | "R" | "C") && line.at(1).gap != Gap::None
    };
    // "A" is an icon only in a book that has others.
    let lettered =
        lines.clone().any(|line| is_letter(page.line(line)) && page.line(line).at(1).is_capitalised());
    let is_icon = |token: Token| match token.kind {
        Kind::Word => {
            heading::icon(token).is_some() && (lettered || token.text == "ᗕ")
                || (lettered && token.text == "O")
        }
        Kind::Mark => !token.text.is_ascii() && !token.is_any(&["“", "‘"]) || token.is_any(&["-", "/"]),
        _ => heading::icon(token).is_some(),
    };
    let mut powers = Vec::new();
    let (mut open, mut triggered, mut in_foot) = (None::<(Power, usize, usize)>, false, false);
    let mut opened_by = Opening::Heading;
    let mut close = |open: Option<(Power<'t, 't>, usize, usize)>, end: usize| {
        let ended =
            open.map(|(power, line, length)| Power { text: page.tokens(line..end).past(length), ..power });
        powers.extend(ended.filter(|_| powers.len() < POWERS));
        !powers.is_empty()
    };
    for index in lines.clone() {
        let line = page.line(index);
        let icons = line.up_to(3).until(|token| !is_icon(token));
        let words = line.past(icons.len());
        let found = heading::read(words).filter(|found| match found.certainty {
            Certainty::Title => index >= sure && !in_foot && !is_foot(line) && follows_text(page, index),
            Certainty::Used => {
                let is_named = page.follows_blank(index)
                    && words.up_to(found.name).iter().all(|it| it.kind != Kind::Number);
                (index >= sure || is_named) && !is_foot(line)
            }
            Certainty::Acted => true,
        });
        // Under a heading a line is that power's text, unless the heading's own line had the roll.
        let may_be_typed = open.is_none()
            || opened_by == Opening::Typed
            || (opened_by == Opening::HeadingWithRoll && typed::stands_apart(words));
        let is_in_list = open.is_some() && opened_by != Opening::Heading && !is_foot(line);
        let is_titled = found.is_some() && line.iter().all(|token| token.kind != Kind::Number);
        if let Some(kind) = section(line) {
            close(open.take(), index);
            (triggered, in_foot) = (kind, false);
        } else if may_be_typed && own_lines::is_quality(line) && !is_titled {
            close(open.take(), index);
        } else if let Some(found) = found {
            close(open.take(), index);
            opened_by = if roll::find(line).is_some() { Opening::HeadingWithRoll } else { Opening::Heading };
            let name = words.up_to(found.name).spell().trim_end_matches([':', ',', '-', '–', ' ']).to_owned();
            let (remarks, icon) =
                (words.up_to(found.length).past(found.name), icons.iter().find_map(|&it| heading::icon(it)));
            open = Some((
                Power { name, remarks, icon, triggered, ..Power::default() },
                index,
                icons.len() + found.length,
            ));
        } else if let Some(name) = typed::opened_by(words).filter(|_| may_be_typed) {
            let is_named_above =
                name.is_empty() && index > lines.start && typed::is_name(page.line(index - 1));
            let (first, skipped) = if is_named_above { (index - 1, 0) } else { (index, icons.len()) };
            close(open.take(), first);
            open = Some((Power { typed: true, ..Power::default() }, first, skipped));
            opened_by = Opening::Typed;
        } else if let Some(name) = typed::named_by(words).filter(|_| is_in_list) {
            close(open.take(), index);
            open = Some((
                Power { name: capitalised(&name.spell()), ..Power::default() },
                index,
                icons.len() + name.len() + 1,
            ));
            opened_by = Opening::Typed;
        } else if is_foot(line) {
            // Errata and description follow the foot, unless the powers have yet to come.
            if close(open.take(), index) {
                break;
            }
            in_foot = true;
        }
    }
    close(open, lines.end);
    powers
}

/// Whether a line starts afresh, and is not the end of a sentence that wraps.
fn follows_text(page: &Page, line: usize) -> bool {
    let above = page.line(line.saturating_sub(1));
    let last = above.before(above.len());
    page.follows_blank(line) || !(last.is_any(&[",", ";", ":"]) || last.text.starts_with(char::is_lowercase))
}

/// The auras that a 2008 block has above its hit points: `Stench (Poison) aura 1; …`.
pub fn auras<'t>(page: &'t Page, lines: Range<usize>) -> Vec<Power<'t, 't>> {
    let size_at = |line: usize| {
        let words = page.line(line).up_to(16);
        let at =
            (1..words.len()).find(|&at| words.at(at).is("aura") && words.at(at + 1).kind == Kind::Number)?;
        heading::is_title(words.up_to(at)).then_some((line, at))
    };
    let starts: Vec<(usize, usize)> = lines.clone().filter_map(size_at).take(POWERS).collect();
    let ends = starts.iter().skip(1).map(|&(line, _)| line).chain([lines.end]);
    let aura = |(&(line, at), end): (&(usize, usize), usize)| {
        let tokens = page.tokens(line..end);
        let name = tokens.up_to(at).until(|token| token.kind == Kind::Aside);
        let remarks = tokens.up_to(at + 2).past(name.len());
        Power { name: name.spell(), remarks, text: tokens.past(at + 2), ..Power::default() }
    };
    starts.iter().zip(ends).map(aura).collect()
}

/// Where the name starts and where it ends, if `2. Fire Ray (fire):` or `Left Head +9 vs AC` opens at this token.
fn item_at(text: &[Token], at: usize) -> Option<(usize, usize)> {
    let mark = text.at(at + 1);
    let numbered = text.at(at).kind == Kind::Number && (mark.is_any(&[".", ")", ":"]) || mark.is_minus());
    let opens = text.at(at).gap == Gap::Line || (numbered && text.before(at).is_any(&[".", ":"]));
    let start = at + if numbered { 2 } else { 0 };
    let name = opens.then(|| text.past(start).up_to(8).until(|token| token.is_any(&[":", "+"])))?;
    let end = start + name.len();
    let is_aimed = roll::at(text, end).is_some()
        && name.before(name.len()).kind == Kind::Word
        && !name.has(&["attack", "melee", "ranged", "reach", "range", "close", "area"]);
    let is_item =
        (text.at(end).is(":") || is_aimed) && heading::is_title(name) && name.at(0).is_capitalised();
    (is_item && clauses::label(text.past(start)).is_none()).then_some((start, end))
}

/// Where a power's list of attacks starts.
pub fn first_choice(text: &[Token]) -> usize {
    (0..text.len()).find(|&at| item_at(text, at).is_some()).unwrap_or(text.len())
}

/// The attacks that a power lists to choose from, as a beholder's rays are listed.
pub fn choices<'t, 'a>(power: &Power<'t, 'a>) -> Vec<Power<'t, 'a>> {
    let text = power.text;
    let items: Vec<_> = (0..text.len()).filter_map(|at| Some((at, item_at(text, at)?))).collect();
    let ends = items.iter().skip(1).map(|&(at, _)| at).chain([text.len()]);
    let choice = |(&(_, (start, body)), end): (&(usize, (usize, usize)), usize)| {
        let title = text.up_to(body).past(start);
        let name = title.until(|token| token.kind == Kind::Aside);
        let icon = Some(roll::reach(text.up_to(first_choice(text)), power.icon));
        Power {
            name: name.spell(),
            remarks: title.past(name.len()),
            icon,
            text: text.up_to(end).past(body + usize::from(text.at(body).is(":"))),
            ..Power::default()
        }
    };
    let choices: Vec<Power> =
        items.iter().zip(ends).map(choice).filter(|it| roll::find(it.text).is_some()).collect();
    let has_its_own = roll::find(text.up_to(first_choice(text))).is_some();
    if choices.len() < 2 || has_its_own { Vec::new() } else { choices }
}
