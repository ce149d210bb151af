//! Deeds and effects in plain words. The preview and the journal both read from here.

use super::attack::Attack;
use super::number::{plain, signed};
use super::{
    Cause, Change, Counter, DamageType, Deed, Effect, HouseRules, SheetDraft, Stat, Status, Word, points,
    scores,
};

/// What was done, to follow a creature's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// The damage of an attack: "14 + 6 fire".
    Hit(String),
    /// The same, of an attack that missed.
    Missed(String),
    /// Anything else: "spent a surge".
    Did(String),
}

/// How much an outcome should catch the eye.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Alarm,
}

impl Phrase {
    pub fn words(self) -> String {
        let (Self::Hit(words) | Self::Missed(words) | Self::Did(words)) = self;
        words
    }
}

impl Deed {
    pub fn phrase(&self) -> Phrase {
        Phrase::Did(match self {
            Self::Heal(amount) => format!("was healed for {amount}"),
            Self::Temp(amount) => format!("was given {amount} temporary hit points"),
            Self::FirstAid(_) => "was given first aid".into(),
            Self::Regenerate | Self::RegenerateFor(_) => "regenerated".into(),
            Self::Settle { .. } => "was overcome by it".into(),
            Self::Perish => "succumbed".into(),
            Self::Spend { counter, uses: 0.. } => format!("used {counter}"),
            Self::Spend { counter, .. } => format!("regained {counter}"),
            Self::Recharge { counter, die } => format!("rolled {die} to recharge {counter}"),
            Self::Edit(_) => "was edited".into(),
            Self::Set { .. } | Self::SetLife(_) => "was adjusted by the GM".into(),
            Self::Scores(deed) => return deed.phrase(),
            Self::Points(deed) => return deed.phrase(),
        })
    }
}

impl Effect {
    /// One sentence, unless another effect already tells of it.
    pub fn sentence(&self, rules: &HouseRules) -> Option<String> {
        Some(match *self {
            Self::Adjusted { cause: Cause::Regeneration, from, to, .. } => {
                format!("Regeneration makes {} of it nonlethal.", from - to)
            }
            Self::Adjusted { cause, kind, from, to } => {
                let kind = kind.map(|kind| format!(" {}", kind.key())).unwrap_or_default();
                format!("{}{kind}: {from} → {to}.", cause.label())
            }
            Self::Checked { check, total, dc } => {
                format!(
                    "{} {} against DC {dc}: {}.",
                    check.label(),
                    plain(total),
                    verdict(!self.is_failed_check())
                )
            }
            Self::Temp { from, to } => change(from, to, "temporary hit points"),
            Self::Moved { from, to } => change(from, to, "hit points"),
            Self::Counted { ref counter, from, to } => format!("{counter}: {from} → {to} left."),
            Self::Life(_) => return None,
            Self::Edited(ref changes) => changes.iter().map(Change::sentence).collect::<Vec<_>>().join(" "),
            Self::Became(Status::Ok) => "Up again.".into(),
            Self::Became(status) => format!("{}.", status.label()),
            Self::Scores(ref effect) => match rules {
                HouseRules::Scores(rules) => return effect.sentence(rules),
                HouseRules::Points(_) => return None,
            },
            Self::Points(ref effect) => effect.sentence(),
        })
    }

    /// How grave it is, how it feels, and a few words on it.
    fn headline(&self) -> Option<(u8, Tone, String)> {
        use {points::Effect as Points, scores::Effect as Scores};
        Some(match *self {
            Self::Scores(Scores::Closed { lasting: penalty, .. }) if penalty != 0 => {
                (9, Tone::Alarm, format!("Leaves a lasting {}", plain(penalty)))
            }
            Self::Scores(Scores::Reminded(scores::Reminder::Helpless)) => (8, Tone::Alarm, "Helpless".into()),
            Self::Became(Status::Ok) => (8, Tone::Good, "Up again".into()),
            Self::Became(Status::Stable) => (8, Tone::Good, "Stable".into()),
            Self::Became(status) => (8, Tone::Alarm, status.label().into()),
            Self::Scores(Scores::Wounded(ref wound)) => {
                (7, Tone::Alarm, format!("{} wound, {}", wound.grade.label(), plain(wound.grade.penalty())))
            }
            Self::Points(Points::Points { from, to, .. }) if to < from => {
                (7, Tone::Alarm, "Loses wound points".into())
            }
            Self::Points(Points::Points { .. }) => (6, Tone::Good, "Regains wound points".into()),
            Self::Checked { .. } if self.is_failed_check() => (5, Tone::Plain, "Fails".into()),
            Self::Checked { .. } => (5, Tone::Good, "Succeeds".into()),
            Self::Scores(Scores::Lost { from, to, .. }) => {
                (4, Tone::Plain, format!("{} superficial damage", from - to))
            }
            Self::Points(Points::Hp { from, to }) if to < from => {
                (4, Tone::Plain, format!("{} damage", from - to))
            }
            Self::Scores(Scores::Regained { from, to, .. }) | Self::Points(Points::Hp { from, to }) => {
                (4, Tone::Good, format!("Heals {}", to - from))
            }
            Self::Scores(Scores::Nonlethal { from, to }) if to > from => {
                (3, Tone::Plain, format!("{} nonlethal damage", to - from))
            }
            Self::Scores(Scores::Nonlethal { from, to }) => {
                (3, Tone::Good, format!("Heals {} nonlethal", from - to))
            }
            Self::Temp { from, to } if to < from => (2, Tone::Plain, "Absorbed".into()),
            Self::Temp { to, .. } => (2, Tone::Good, format!("{to} temporary hit points")),
            Self::Adjusted { cause, to: 0, .. } if cause != Cause::Save => {
                (1, Tone::Plain, "No damage".into())
            }
            _ => return None,
        })
    }
}

/// The gravest of some effects in a few words. A wound that also brings its bearer down says both.
pub fn headline(effects: &[Effect]) -> (Tone, String) {
    let gravest = |below: u8| {
        let degree = |effect: &Effect| {
            (effect.wound().map(|it| it.grade), effect.lasting().map(|it| it.penalty.unsigned_abs()))
        };
        let lines = effects.iter().filter_map(|effect| Some((effect.headline()?, degree(effect))));
        // Of two that are as grave, the later one tells how things end.
        let worst =
            lines.filter(|(line, _)| line.0 < below).max_by_key(|(line, degree)| (line.0, line.1, *degree));
        worst.map(|(line, _)| line)
    };
    match (gravest(u8::MAX), gravest(8)) {
        (Some((8, tone, status)), Some((7, _, wound))) => (tone, format!("{status} · {wound}")),
        (Some((_, tone, words)), _) => (tone, words),
        (None, _) => (Tone::Plain, if effects.is_empty() { "No change" } else { "Result" }.into()),
    }
}

/// All the sentences of some effects, as one text.
pub fn sentences(effects: &[Effect], rules: &HouseRules) -> String {
    effects.iter().filter_map(|effect| effect.sentence(rules)).collect::<Vec<_>>().join(" ")
}

impl Change {
    fn sentence(&self) -> String {
        match self {
            Self::Name(name) => format!("Name: {name}."),
            Self::Side(side) => format!("Side: {}.", side.key()),
            Self::Rank(rank) => format!("Rank: {}.", rank.key()),
            Self::Stat { stat: Stat::MaxHp, value: Some(value) } => format!("Maximum hit points: {value}."),
            Self::Stat { stat: Stat::Turns, value: None } => format!("{}: 1.", Stat::Turns.label()),
            Self::Stat { stat, value } => {
                format!("{}: {}.", stat.label(), value.map_or("none".into(), plain))
            }
            Self::Guards(guards) if guards.is_empty() => "No immunity, resistance or vulnerability.".into(),
            Self::Guards(guards) => {
                let mut draft = SheetDraft::default();
                guards.iter().for_each(|&guard| draft.add_guard(guard));
                format!("{}.", draft.guards_in_words().join(". "))
            }
            Self::Bypass(bypass) if bypass.is_empty() => "Nothing bypasses its reduction.".into(),
            Self::Bypass(bypass) => format!("Reduction bypassed by {bypass}."),
            Self::Woundable(takes) => format!("Takes {}wounds.", if *takes { "" } else { "no " }),
            Self::Counters(counters) => {
                let counter = |it: &Counter| {
                    format!("{} ({}, {})", it.name, it.uses, it.refill.in_words().to_lowercase())
                };
                listed("Counters", counters.iter().map(counter))
            }
            Self::Arsenal(arsenal) => listed("Attacks", arsenal.attacks.iter().map(Attack::in_brief)),
            Self::Evasion(evasion) => format!("{}.", evasion.label()),
            Self::NoCriticals(none) => format!("Takes {}critical hits.", if *none { "no " } else { "" }),
            Self::HasVitals(true) => "Takes critical hits without a Constitution.".into(),
            Self::HasVitals(false) => "Takes critical hits only with a Constitution.".into(),
            Self::Challenge(Some(rating)) => format!("Challenge rating: {rating}."),
            Self::Challenge(None) => "No challenge rating.".into(),
            Self::About(_) => "New description.".into(),
            Self::Notes(_) => "New notes.".into(),
            Self::Block(_) => "New stat block.".into(),
            Self::Stops(stops) if stops.is_empty() => "Nothing stops its regeneration.".into(),
            Self::Stops(stops) => {
                let keys: Vec<String> = stops.iter().map(|kind| kind.key().into()).collect();
                format!("Regeneration stopped by {}.", list(&keys))
            }
            Self::Insubstantial(is) => if *is { "Insubstantial." } else { "No longer insubstantial." }.into(),
        }
    }
}

fn listed(what: &str, items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    format!("{what}: {}.", if items.is_empty() { "none".into() } else { items.join(", ") })
}

/// "23 → 2 hit points."
pub fn change(from: i32, to: i32, what: &str) -> String {
    format!("{} → {} {what}.", plain(from), plain(to))
}

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.join(""),
    }
}

/// With its first letter in upper case.
pub fn capital(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// "11 −1 = 10: success."
pub fn saving_throw(die: i32, modifier: i32, dc: i32) -> String {
    format!("{}: {}.", modified(die, modifier), verdict(die.saturating_add(modifier) >= dc))
}

/// "11", or "11 −1 = 10".
pub fn modified(die: i32, modifier: i32) -> String {
    match modifier {
        0 => die.to_string(),
        _ => format!("{die} {} = {}", signed(modifier), plain(die.saturating_add(modifier))),
    }
}

fn verdict(passed: bool) -> &'static str {
    if passed { "success" } else { "failure" }
}

/// "14 + 6 fire (nonlethal)".
pub(super) fn in_parts(parts: Vec<(i32, Vec<DamageType>)>, flags: &[(bool, &str)]) -> String {
    let part = |(amount, types): (i32, Vec<DamageType>)| {
        let name = |&kind: &DamageType| if kind == DamageType::Other { "other damage" } else { kind.key() };
        let types: Vec<String> = types.iter().map(|kind| name(kind).to_owned()).collect();
        format!("{amount} {}", list(&types)).trim_end().to_owned()
    };
    let parts = parts.into_iter().map(part).collect::<Vec<_>>().join(" + ");
    let flags: Vec<&str> = flags.iter().filter(|(set, _)| *set).map(|(_, flag)| *flag).collect();
    if flags.is_empty() { parts } else { format!("{parts} ({})", flags.join(", ")) }
}

/// A name with a suffix, the name cut where the two would pass the limit on names.
pub fn suffixed(name: &str, suffix: &str) -> String {
    name.chars().take(super::limits::NAME - suffix.chars().count()).chain(suffix.chars()).collect()
}
