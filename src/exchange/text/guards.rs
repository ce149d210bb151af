//! Lists of immunities, resistances and vulnerabilities, in every edition's wording.
//!
//! A list is cut into entries at commas and "and". An entry that is only a damage type belongs to the keyword
//! before it ("immunity to acid, cold") or after it ("cold and fire resistance 10").

use super::labels;
use super::qualities::{is_conditional, opens_field};
use super::token::{self, Gap, Kind, Run, Token};
use crate::exchange::Reading;
use crate::exchange::reading::quote;
use crate::rules::vocabulary::Word;
use crate::rules::{DamageType, Field, Guard, System};

/// The damage type that a word names in a system's books.
pub fn damage_type(word: &str, system: System) -> Option<DamageType> {
    let word = word.trim().to_ascii_lowercase();
    let kind = match word.as_str() {
        "electric" | "electrical" | "electricity" | "lightning" => match system {
            System::Scores => DamageType::Electricity,
            System::Points => DamageType::Lightning,
        },
        "sonics" | "sound" => DamageType::Sonic,
        "petrified" | "petrify" | "petrifaction" => DamageType::Petrification,
        word => DamageType::from_key(word)?,
    };
    (Guard::Immune(kind).exists_in(system) || Guard::Resist { kind, amount: 1 }.exists_in(system))
        .then_some(kind)
}

/// The list that a word names.
pub fn keyword(token: Token) -> Option<Field> {
    if token.is_any(&["immune", "immunity", "immunities"]) {
        Some(Field::Immune)
    } else if token.is_any(&["resist", "resists", "resistant", "resistance", "resistances"]) {
        Some(Field::Resist)
    } else {
        let words = ["vulnerable", "vulnerability", "vulnerabilities", "weakness", "weaknesses"];
        token.is_any(&words).then_some(Field::Vulnerable)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    /// The start of a field, which ends any list.
    Field,
    /// A semicolon or a line break, after which a list may go on.
    Pause,
    Comma,
    And,
    Or,
}

struct Entry<'t, 'a> {
    tokens: &'t [Token<'a>],
    joint: Joint,
    /// The keyword that opens it, and the entries after it.
    opens: Option<Field>,
    /// The keyword that follows its type, or the type of a later entry that it is joined to.
    closes: Option<Field>,
    kind: Option<DamageType>,
    amount: Option<i32>,
    /// Whether the amount stands before the type, and so may serve the types that follow.
    amount_leads: bool,
    /// Whether it holds only at times, or is one of a choice.
    limited: bool,
    /// Whether it has no more words than those of a guard.
    plain: bool,
}

impl<'t, 'a> Entry<'t, 'a> {
    fn new(tokens: &'t [Token<'a>], joint: Joint, system: System) -> Self {
        let mut rest = tokens;
        let mut take = |fits: &dyn Fn(Token) -> bool| {
            let first = rest.first().copied().filter(|&token| fits(token))?;
            rest = rest.past(1);
            Some(first)
        };
        let is_number = |token: Token| token.kind == Kind::Number;
        while take(&|token| {
            token.is_any(&["energy", "damage", "sq", "special", "qualities", "defensive", "abilities", ":"])
        })
        .is_some()
        {}
        let label = take(&|token| keyword(token).is_some());
        let opens = take(&|token| keyword(token).is_some()).or(label).and_then(keyword);
        take(&|token| token.is_any(&[":", "to", "=", "vs"]) || token.is_minus());
        let leading = take(&is_number);
        take(&|token| leading.is_some() && token.is("damage"));
        take(&|token| token.is_any(&["to", "against", "from"]));
        let kind = take(&|token| damage_type(token.text, system).is_some());
        let named = kind.is_some_and(|token| !token.is("all"));
        take(&|token| token.is("damage") || (named && token.is_any(&["energy", "effects", "attacks"])));
        let closes = take(&|token| keyword(token).is_some()).and_then(keyword);
        take(&|token| leading.is_none() && kind.is_some() && token.is_any(&[":", "/", "="]));
        let is_amount =
            |token: Token| is_number(token) || matches!(token.inside()[..], [only] if is_number(only));
        let amount = leading
            .or_else(|| take(&is_amount))
            .and_then(|token| token.number().or(token.inside().at(0).number()));
        let plain =
            rest.at(0).is_end() || rest.at(0).is(".") || (rest.len() == 1 && rest.at(0).kind == Kind::Aside);
        let remark = |token: &Token| token.kind == Kind::Aside && !is_conditional(token.text);
        let limited = !rest.until(|token| token.is_any(&["see", "."])).iter().all(remark);
        // Without an amount, other words make it another thing: "cold iron", "fire aura", "all charms".
        let word = rest.at(0).kind == Kind::Word && !is_conditional(rest.at(0).text);
        let other_thing = word && amount.is_none() && opens.or(closes).is_none();
        let kind =
            kind.and_then(|token| damage_type(token.text, system)).filter(|_| !(other_thing && limited));
        Self { tokens, joint, opens, closes, kind, amount, amount_leads: leading.is_some(), limited, plain }
    }

    /// Whether it can be more of the list before a semicolon: a type, or a few words such as "sleep".
    fn may_be_listed(&self) -> bool {
        let few_words = self.tokens.len() < 5
            && self.tokens.iter().all(|token| token.kind == Kind::Word || token.is_minus());
        labels::at(self.tokens, 0).is_none()
            && if self.kind.is_some() { self.plain || self.amount.is_some() } else { few_words }
    }

    fn is_bare_type(&self) -> bool {
        self.kind.is_some() && self.amount.is_none() && self.opens.or(self.closes).is_none()
    }
}

fn entries<'t, 'a>(tokens: &'t [Token<'a>], system: System) -> Vec<Entry<'t, 'a>> {
    let mut entries = Vec::new();
    let (mut start, mut joint) = (0, Joint::Field);
    for index in 0..=tokens.len() {
        let (token, before, next) = (tokens.at(index), tokens.before(index), tokens.at(index + 1));
        let is_type = |token: Token| damage_type(token.text, system).is_some();
        let separator = match token {
            _ if token.is_end() || (token.is(";") && token.gap == Gap::Line) => Some(Joint::Field),
            _ if token.is(";") => Some(Joint::Pause),
            _ if before.is_any(&["melee", "ranged", "close", "area"]) && !token.is(",") => None,
            _ if token.is(",") => Some(Joint::Comma),
            _ if token.is_any(&["and", "&"]) => Some(Joint::And),
            _ if token.is("/") && is_type(before) && is_type(next) => Some(Joint::And),
            _ => token.is("or").then_some(Joint::Or),
        };
        // Books drop commas: "spell resistance 15 vulnerability to fire", "10 cold 10 fire".
        let unmarked = match token {
            _ if opens_field(token) && token.gap > Gap::Space && labels::at(tokens, index).is_none() => {
                let awaited = before.is_any(&[":", "to"])
                    || keyword(before).is_some()
                    || before.kind == Kind::Number && system == System::Points && is_type(token);
                (index > start && !awaited).then_some(Joint::Pause)
            }
            _ if opens_field(token) => Some(Joint::Field),
            _ if keyword(token).is_some() && next.is("to") => {
                (!before.is_any(&["partial", "limited", "no", "not", "gains"])).then_some(Joint::Comma)
            }
            _ if token.kind == Kind::Number && system == System::Points => {
                (is_type(before) && is_type(next) && tokens.before(index - 1).kind == Kind::Number)
                    .then_some(Joint::Comma)
            }
            _ if system == System::Scores && is_type(token) => {
                (before.kind == Kind::Number && next.kind == Kind::Number).then_some(Joint::Comma)
            }
            _ => token.is_any(&["spell", "darkvision"]).then_some(Joint::Comma),
        };
        let Some(next_joint) = separator.or(unmarked) else { continue };
        let run = tokens.up_to(index).past(start);
        if !run.is_empty() {
            entries.push(Entry::new(run, joint, system));
        }
        if !run.is_empty() || next_joint != Joint::Comma {
            joint = next_joint;
        }
        start = index + usize::from(separator.is_some());
    }
    entries
}

/// Lets the types of one phrase share its keyword, its amount and its limit.
fn share(entries: &mut [Entry]) {
    let mut rest = entries;
    while !rest.is_empty() {
        // A phrase is a run of types that ends with "and" or "or" and one more type.
        let bare =
            rest.iter().skip(1).take_while(|entry| entry.joint == Joint::Comma && entry.is_bare_type());
        let length = bare.count() + 1;
        let ends = |last: &Entry| {
            matches!(last.joint, Joint::And | Joint::Or) && last.kind.is_some() && last.opens.is_none()
        };
        let joined = rest.get(length).is_some_and(ends);
        if let (true, Some([first, middle @ .., last])) = (joined, rest.get_mut(..=length)) {
            let forward = first.amount.filter(|_| first.amount_leads && first.kind.is_some());
            let backward = last.amount.filter(|_| !last.amount_leads);
            let limited = last.joint == Joint::Or || (last.limited && last.amount.is_none());
            last.amount = last.amount.or(forward);
            last.amount_leads |= forward.is_some() && backward.is_none();
            last.limited |= limited;
            for entry in middle.iter_mut().chain([first]) {
                if last.closes.is_none() || entry.is_bare_type() {
                    entry.closes = entry.closes.or(last.closes);
                    entry.limited |=
                        limited || (last.limited && entry.amount.or(forward).is_none() && backward.is_some());
                    entry.amount = entry.amount.or(forward).or(backward);
                }
            }
        }
        rest = rest.get_mut(length..).unwrap_or_default();
    }
}

/// Reads every guard that always holds, and doubts those that do not or that lack their amount.
pub fn read(reading: &mut Reading, tokens: &[Token]) {
    let Some(system) = reading.system else { return };
    let mut entries = entries(tokens, system);
    share(&mut entries);
    let (mut list, mut excepting) = (None, false);
    for entry in entries {
        // "Resist 10 cold; 10 variable" goes on.
        let goes_on = entry.amount_leads && entry.tokens.at(0).gap < Gap::Tab && list != Some(Field::Immune);
        let ends = entry.joint == Joint::Field
            || (entry.joint == Joint::Pause && !entry.may_be_listed() && !goes_on);
        list = entry.opens.or(list.filter(|_| !ends));
        // The types after "except" are those that it has no guard against, up to the next keyword or amount.
        excepting &= !matches!(entry.joint, Joint::Field | Joint::Pause)
            && entry.opens.is_none()
            && entry.tokens.at(0).kind != Kind::Number;
        if excepting && entry.closes.is_none() {
            continue;
        }
        if let (Some(field), Some(kind)) = (entry.closes.or(list), entry.kind) {
            add(reading, &entry, field, kind);
        } else if let (Some(field), Some(aside)) = (entry.opens, bracketed_list(entry.tokens)) {
            for inner in self::entries(&aside, system) {
                let inner = Entry { amount: inner.amount.or(entry.amount), ..inner };
                inner.kind.into_iter().for_each(|kind| add(reading, &inner, field, kind));
            }
        } else if let Some(field) = unread(&entry, list, system) {
            leave_out(reading, &entry, field, "its wording is not one that is read");
        } else if let Some(field) = list.filter(|&list| list != Field::Immune && is_untyped(&entry, system)) {
            leave_out(reading, &entry, field, "it is not against one damage type");
        }
        excepting |= entry.tokens.has(&["except", "but", "than"]);
    }
}

/// The list of an entry that speaks of a guard against some type, but in other words.
fn unread(entry: &Entry, list: Option<Field>, system: System) -> Option<Field> {
    let typed = token::opened(entry.tokens)
        .iter()
        .any(|token| damage_type(token.text, system).is_some() && !token.is("all"));
    let named = entry.tokens.iter().find_map(|&token| keyword(token));
    named.or(list.filter(|_| entry.amount_leads)).filter(|_| typed)
}

/// Whether an entry is like 4e's `20 variable` or a swarm's `half damage from melee attacks`.
fn is_untyped(entry: &Entry, system: System) -> bool {
    let amount = entry.amount_leads && (system == System::Points || entry.opens.is_some());
    (amount || entry.tokens.up_to(4).has(&["half", "variable"])) && !entry.tokens.has(&["insubstantial"])
}

/// The list in `immunities (cold, fire)` or `resistance 10 (cold, fire)`.
fn bracketed_list<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let last = tokens.len().checked_sub(1)?;
    let label = last.saturating_sub(usize::from(tokens.before(last).kind == Kind::Number));
    keyword(tokens.before(label))
        .map(|_| tokens.at(last).inside())
        .filter(|list| !list.is_empty() && !is_conditional(&list.spell()))
}

fn add(reading: &mut Reading, entry: &Entry, field: Field, kind: DamageType) {
    let guard = match (field, entry.amount) {
        (Field::Immune, _) if kind == DamageType::All => None,
        (Field::Immune, None) => Some(Guard::Immune(kind)),
        (Field::Resist, Some(amount)) => Some(Guard::Resist { kind, amount }),
        (Field::Vulnerable, _) if reading.system == Some(System::Scores) => {
            Some(Guard::Vulnerable { kind, amount: 0 })
        }
        (Field::Vulnerable, Some(amount)) => Some(Guard::Vulnerable { kind, amount }),
        _ => None,
    };
    let problem = match guard {
        _ if entry.limited => "it may not always hold",
        Some(guard) => return reading.add_guard(guard),
        None if field == Field::Immune => "the sheet has no such immunity",
        None => "it gives no amount",
    };
    leave_out(reading, entry, field, problem);
}

fn leave_out(reading: &mut Reading, entry: &Entry, field: Field, problem: &str) {
    reading.doubt(field, format!("{} was left out: {problem}.", quote(&entry.tokens.up_to(40).spell())));
}
