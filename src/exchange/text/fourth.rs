//! 4e blocks, in the layouts of 2008 and 2010, from the Compendium or a book.

use super::heading::{self, is_size, without_head_count};
use super::labels::{self, Label};
use super::numbers::{self, after_each, labelled};
use super::page::Page;
use super::token::{Gap, Kind, Run, Token};
use super::{Start, fields, guards, loose, own_lines, powers, scores, traits};
use crate::exchange::reading::join;
use crate::exchange::{ImportError, Reading};
use crate::rules::{Field, Rank, Side, Stat, System};
use std::ops::Range;

const ROLES: [&str; 12] = [
    "minion",
    "elite",
    "solo",
    "artillery",
    "brute",
    "controller",
    "lurker",
    "skirmisher",
    "soldier",
    "leader",
    "defender",
    "striker",
];
const ORIGINS: [&str; 6] = ["natural", "fey", "elemental", "shadow", "immortal", "aberrant"];
const TYPES: [&str; 4] = ["humanoid", "beast", "magical", "animate"];
/// What opens the lines of numbers at the head of a block.
const LABELS: [&str; 17] = [
    "hp",
    "bloodied",
    "initiative",
    "ac",
    "fortitude",
    "reflex",
    "will",
    "immune",
    "resist",
    "vulnerable",
    "saving",
    "speed",
    "action",
    "healing",
    "surges",
    "surge",
    "regeneration",
];
const SENSES: [&str; 7] =
    ["senses", "perception", "darkvision", "light", "blindsight", "tremorsense", "truesight"];
/// The most lines between a block's heading and its defences. Long auras stand there.
const HEAD_LINES: usize = 40;
/// The most tokens of a trait's text that are read.
const TRAIT_TOKENS: usize = 60;

/// Where `Level 6 Elite Brute` starts in a line. It may wrap onto the next.
fn level_at(page: &Page, line: usize) -> Option<usize> {
    let (tokens, length) = (page.onward(line), page.line(line).len());
    (0..length).rfind(|&index| {
        let rest = numbers::past_label(tokens, index);
        let role = rest.at(1 + usize::from(rest.at(1).is(",")));
        // "Level 4: Toughness" lists a character's feat.
        let alone = index == 0 && length < 12 && tokens.at(index).is_capitalised() && !rest.at(1).is(":");
        let ranked = || {
            role.is_any(&ROLES)
                && (role.is_capitalised() && tokens.at(index).is_capitalised()
                    || (length < 14 && !heading::is_prose(page, line)))
        };
        tokens.at(index).is_any(&["level", "lvl", "lv"])
            && numbers::signed(rest).is_some()
            && (alone || ranked())
    })
}

/// Whether a line is like `Large natural beast (reptile)`, where a name would have other words or capitals.
fn is_type_line(line: &[Token]) -> bool {
    let is_kind = |token: Token| token.is_any(&ORIGINS) || token.is_any(&TYPES);
    let plain = |token: Token| !token.is_capitalised() && !token.is_minus();
    let (first, second, third) = (line.at(0), line.at(1), line.at(2));
    let only_kinds = is_kind(second) && (is_kind(third) || (second.is_any(&TYPES) && plain(third)));
    let sized = is_size(first) && (plain(second) || only_kinds);
    let typed = line.up_to(5).iter().any(|&token| token.is_any(&TYPES) && plain(token));
    line.len() < 30 && (sized || (typed && line.up_to(4).has(&ORIGINS) && !line.has(&["aura"])))
}

/// Whether a line has what only 4e blocks have: a bloodied value, or a defence without a sign.
fn is_fourth(line: &[Token]) -> bool {
    let unsigned = |labels: &[&str]| after_each(line, labels).any(|rest| rest.at(0).number().is_some());
    (unsigned(&["hp"]) && line.has(&["bloodied", "minion"]))
        || (unsigned(&["ac"]) && unsigned(&["fortitude", "fort"]))
}

pub fn find(page: &Page) -> Vec<Start> {
    let (mut starts, mut level, mut kind) = (Vec::new(), None, None);
    for index in 0..page.len() {
        let line = page.line(index);
        if level_at(page, index).is_some() {
            level = Some(index);
        } else if is_size(line.at(0)) && line.at(1).is_any(&ORIGINS) && line.at(2).is_any(&TYPES) {
            kind = Some(index);
        }
        if level.or(kind).is_some() && is_fourth(line) {
            let near = |line: &usize| index - line < HEAD_LINES;
            let anchor = level.take().filter(near).or(kind.take().filter(near));
            starts.extend(anchor.map(|anchor| Start { top: top(page, anchor), anchor }));
        }
    }
    starts
}

/// The line by which a block that was typed freely is read: that of its level, if it has one.
pub fn anchor_in(page: &Page, lines: Range<usize>) -> usize {
    lines.clone().find(|&line| level_at(page, line).is_some()).unwrap_or(lines.start)
}

/// The line of the name. A book puts it before the level, and the Compendium above the type.
fn top(page: &Page, anchor: usize) -> usize {
    let line = page.line(anchor);
    let is_named = |at: usize| !line.up_to(at).iter().all(|token| token.is_any(&ROLES));
    let typed_below = is_type_line(page.line(anchor + 1))
        || (page.line(anchor + 1).at(0).is_any(&ROLES) || page.line(anchor + 1).at(0).is("xp"))
            && is_type_line(page.line(anchor + 2));
    if level_at(page, anchor).is_some_and(|at| is_named(at) && (typed_below || !is_type_line(line))) {
        return anchor;
    }
    let typed = typed_below || is_type_line(line) || anchor == 0;
    // A long type wraps, and its second line then starts in lower case or with a bracket.
    let wrapped =
        anchor > 1 && !page.line(anchor - 1).at(0).is_capitalised() && is_type_line(page.line(anchor - 2));
    let below_name = match (typed, wrapped) {
        (false, true) => anchor - 2,
        (false, false) if is_type_line(page.line(anchor - 1)) => anchor - 1,
        _ => anchor,
    };
    let above = below_name.checked_sub(1).filter(|&above| heading::is_title(page, above));
    above.unwrap_or_else(|| heading::top(page, 0..below_name))
}

pub fn read(page: &Page, lines: Range<usize>, anchor: usize) -> Result<Vec<Reading>, ImportError> {
    let mut reading = Reading::new(Some(System::Points), Side::Foe);
    let opens = |line: usize, labels: &[&str]| page.line(line).at(0).is_any(labels);
    let vitals = (anchor..lines.end)
        .find(|&line| {
            (fields::opening(page, line) == Some(Label::Stat(Stat::MaxHp))
                && page.line(line).at(0).is_capitalised())
                || is_fourth(page.line(line))
        })
        .unwrap_or(anchor);
    let powers = (vitals + 1..lines.end).find(|&line| opens_powers(page, line)).unwrap_or(lines.end);
    let stats = page.tokens(vitals..powers);
    let block = page.tokens(anchor..lines.end);

    read_heading(&mut reading, page, lines.start..vitals.max(anchor + 1), anchor);
    let hp = labelled(stats, &["hp"]).filter(|_| !labels::points_lead(stats, 0));
    if hp == Some(Ok(1)) && page.line(vitals).has(&["minion"]) {
        reading.draft.rank = Rank::Minion;
    }
    reading.set_stat(Stat::MaxHp, hp);
    // An aura's text may speak of initiative too, but the label has a capital and comes first.
    let head = page.tokens(anchor..powers);
    let initiative = head.iter().position(|token| token.is("initiative") && token.is_capitalised());
    reading.set_stat(Stat::Initiative, initiative.map(|at| numbers::value(numbers::past_label(head, at))));
    reading.set_stat(Stat::Ac, labelled(stats, &["ac"]));
    scores::read_saves(&mut reading, stats);
    reading.set_stat(
        Stat::Speed,
        after_each(stats, &["speed"]).next().map(|rest| numbers::speed(rest, System::Points)),
    );
    read_recovery(&mut reading, stats);
    // People type a resistance anywhere. Under a power's heading it is what that power gives.
    let listed = powers::powers(page, vitals + 1..lines.end, powers);
    let is_of_a_power =
        |line: &[Token]| listed.iter().any(|power| power.text.as_ptr_range().contains(&line.as_ptr()));
    let below = (powers..lines.end).map(|line| page.line(line));
    let below = below.filter(|line| own_lines::is_quality(line) && !is_of_a_power(line));
    let qualities: Vec<Token> = stats.iter().chain(below.flatten()).copied().collect();
    guards::read(&mut reading, &qualities);
    traits::read_listed(&mut reading, &qualities);
    for title in (powers..lines.end).filter(|&line| page.line(line).at(0).is_capitalised()) {
        traits::read_titled(
            &mut reading,
            page.line(title),
            page.tokens(title + 1..lines.end).up_to(TRAIT_TOKENS),
        );
    }
    traits::read_stops(&mut reading, block);
    if let Some(skills) = (powers..lines.end).find(|&line| opens(line, &["skills"])) {
        numbers::read_heal(&mut reading, page.tokens(skills..lines.end));
    }
    scores::read_ability_line(&mut reading, block);
    loose::fill(&mut reading, page, lines.start..powers, anchor);
    let points = after_each(stats, &["action"]).find(|rest| rest.at(0).is_any(&["points", "point"]));
    reading.add_action_points(points.and_then(|rest| numbers::past_label(rest, 0).at(0).number()));
    powers::read(&mut reading, &[powers::auras(page, anchor + 1..vitals), listed].concat());
    reading.set_block(page.pasted(lines));
    Ok(vec![reading])
}

fn read_heading(reading: &mut Reading, page: &Page, lines: Range<usize>, anchor: usize) {
    let line = page.line(anchor);
    let at = level_at(page, anchor).unwrap_or(line.len());
    let before_level = line.up_to(at);
    let top = if lines.start == anchor { before_level } else { page.line(lines.start) };
    let only_type =
        is_type_line(top) && !(lines.start + 1..lines.end).any(|line| is_type_line(page.line(line)));
    if !only_type {
        let labelled = labels::at(top, 0).is_some() || top.has(&[":", "hp"]);
        reading.set_name(&without_head_count(if labelled {
            heading::name_on(page, lines.start)
        } else {
            top
        }));
        heading::mark_name(reading, page, lines.start);
    }
    let ends = |token: Token| token.is_any(&["xp", "level", "initiative", "hp"]);
    let kind = (lines.start + usize::from(!only_type)..lines.end).find(|&line| is_type_line(page.line(line)));
    let kind = kind.map(|line| page.line(line).until(ends).spell()).unwrap_or_default();
    let level = numbers::past_label(page.onward(anchor), at);
    let rest = level.past(1).up_to(8);
    let role = rest.until(|token| ends(token) || (token.gap == Gap::Line && !token.is_any(&ROLES)));
    if at < line.len() {
        reading.set_stat(Stat::Level, Some(numbers::value(level)));
    }
    // People put the rank before the level too, or under a label of its own.
    let has_role = |line: &&[Token]| {
        line.len() < 8
            && (line.at(0).is_any(&["role", "rank", "xp"]) || line.iter().all(|token| token.is_any(&ROLES)))
    };
    let elsewhere = (lines.start + 1..lines.end).map(|line| page.line(line)).filter(has_role).flatten();
    let before = if lines.start == anchor { &[] } else { before_level };
    let said: Vec<Token> =
        role.iter().filter(|_| at < line.len()).chain(elsewhere).chain(before).copied().collect();
    let ranks = [("minion", Rank::Minion), ("solo", Rank::Solo), ("elite", Rank::Elite)];
    reading.draft.rank =
        ranks.iter().find(|(word, _)| said.has(&[word])).map_or(Rank::Standard, |rank| rank.1);
    let role = if at < line.len() { role.spell().to_lowercase() } else { String::new() };
    reading.set_line(Field::About, &join(&[&kind, &role], "; "));
}

/// Whether a line ends the numbers at the head of a block: a heading, a power, or the block's foot.
fn opens_powers(page: &Page, index: usize) -> bool {
    let line = page.line(index);
    let is_number = |label| matches!(label, Label::Stat(_) | Label::Quality);
    let labelled = line.at(0).is_any(&LABELS) || fields::opening(page, index).is_some_and(is_number);
    let paragraph = page.follows_blank(index) && line.at(0).is_capitalised() && !line.up_to(3).has(&SENSES);
    let actions = ["standard", "move", "minor", "free", "triggered", "immediate", "other"];
    let is_usage = |token: &Token| token.kind == Kind::Aside && token.inside().at(0).is_any(&actions);
    let heading = line.at(0).is_any(&actions) && line.at(1).is_any(&["action", "actions", "powers"]);
    let foot = line.at(0).is_any(&["traits", "alignment", "skills", "str"]) && line.at(0).is_capitalised();
    heading || foot || own_lines::is_attack(line) || (!labelled && (paragraph || line.iter().any(is_usage)))
}

/// Reads the saving throw bonus, and the surges that a companion has.
pub fn read_recovery(reading: &mut Reading, stats: &[Token]) {
    let always = |rest: &&[Token]| {
        numbers::signed(rest).is_some() && !rest.at(2).is_any(&["against", "vs", "to", "while"])
    };
    reading.set_saving_throws(after_each(stats, &["throws"]).next().filter(always).map(numbers::value));
    let surges = after_each(stats, &["surges"]).next();
    let per_day = |rest: &[Token]| if rest.at(1).is("day") { 2 + usize::from(rest.at(2).is(":")) } else { 0 };
    reading.set_stat(Stat::Surges, surges.map(|rest| numbers::value(rest.past(per_day(rest)))));
    let value = after_each(stats, &["surge"]).find(|rest| rest.at(0).is("value"));
    reading.set_stat(Stat::SurgeValue, value.and_then(|rest| labelled(rest, &["value"])));
}
