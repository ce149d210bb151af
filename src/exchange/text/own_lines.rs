//! Blocks that are typed a field to a line, in any order and often with no capitals.
//!
//! The readers go by a book's habits: a line that opens in lower case has wrapped, and attacks follow the numbers.
//! So such lines are first given their capitals and a book's order.

use super::labels::{self, Label};
use super::numbers;
use super::token::{self, Kind, Run, Token};
use crate::rules::Stat;

/// The most bytes in such a line, and the fewest lines that make a block.
const LONGEST: usize = 100;
const FEWEST: usize = 3;

/// What a line gives, in a book's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gives {
    Level,
    Head,
    HitDice,
    HitPoints,
    Number,
    Quality,
    Abilities,
    List,
    Other,
    Attack,
}

fn gives(line: &[Token]) -> Option<Gives> {
    if ends_unfinished(line) {
        return None;
    }
    Some(match labels::at(line, 0).map(|found| found.label) {
        Some(Label::Stat(Stat::Level)) => Gives::Level,
        Some(Label::Head) => Gives::Head,
        Some(Label::HitDice) => Gives::HitDice,
        Some(Label::Stat(Stat::MaxHp)) => Gives::HitPoints,
        Some(Label::Stat(stat)) if Stat::ABILITIES.contains(&stat) => Gives::Abilities,
        Some(Label::Abilities) => Gives::Abilities,
        Some(Label::Stat(_) | Label::Saves) => Gives::Number,
        Some(Label::Quality) => Gives::Quality,
        Some(Label::Qualities | Label::Skills) => Gives::List,
        Some(Label::Other) => Gives::Other,
        None if is_attack(line) => Gives::Attack,
        Some(Label::Name) | None => return None,
    })
}

fn ends_unfinished(line: &[Token]) -> bool {
    line.before(line.len()).is_any(&[",", ":", ";", "/", "and", "or", "to"])
}

/// Whether a line is a quality and no more, where a sentence that mentions one would go on or end in a stop.
pub fn is_quality(line: &[Token]) -> bool {
    (2..12).contains(&line.len()) && !line.has(&["."]) && gives(line) == Some(Gives::Quality)
}

/// Whether a line with no label is like `short sword +3 (1d6+1)` or `Spear: +8 vs AC, 1d8+3`.
pub fn is_attack(line: &[Token]) -> bool {
    let words = line.past(usize::from(line.at(0).kind == Kind::Number));
    let name = words.up_to(5).until(|token| token.kind != Kind::Word && !token.is(":"));
    let rest = words.past(name.len());
    let has_bonus = rest.at(0).kind != Kind::Number && numbers::signed(rest).is_some();
    let has_outcome = rest.at(2).is("vs") || numbers::opens_with_dice(&rest.at(2).inside());
    !name.is_empty() && has_bonus && has_outcome && labels::at(line, 0).is_none()
}

struct Line {
    gives: Option<Gives>,
    text: String,
    /// Its position as it was typed.
    place: usize,
}

impl Line {
    /// "Melee +1 long" may go on with "sword +5 (1d8)", and "SQ scent, fire" with "resistance 5".
    fn may_wrap_onto(&self, below: &str, gives: Gives) -> bool {
        let drops_capital =
            self.text.starts_with(char::is_uppercase) && below.starts_with(char::is_lowercase);
        self.text.ends_with(char::is_alphabetic)
            && match self.gives {
                Some(Gives::Other) => drops_capital || gives == Gives::Attack,
                Some(Gives::List) => drops_capital,
                _ => false,
            }
    }
}

/// Cleaned text with as many lines as it had, and the position that each had.
pub struct Ordered {
    pub text: String,
    pub places: Vec<usize>,
}

pub fn in_order(text: &str) -> Ordered {
    let mut lines: Vec<Line> = Vec::new();
    for (place, text) in text.split('\n').enumerate() {
        let is_short = text.len() <= LONGEST && !text.contains('\t');
        let gives = is_short.then(|| gives(&token::split(text))).flatten();
        let gives =
            gives.filter(|&gives| !lines.last().is_some_and(|above| above.may_wrap_onto(text, gives)));
        lines.push(Line { gives, text: text.into(), place });
    }
    let mut start = 0;
    while let Some(rest) = lines.get(start..).filter(|rest| !rest.is_empty()) {
        let end = start + rest.iter().take_while(|line| line.gives.is_some()).count();
        let text_of =
            |line: Option<usize>| line.and_then(|line| lines.get(line)).map_or("", |line| &line.text);
        let (above, below) = (text_of(start.checked_sub(1)), text_of(Some(end)));
        let is_whole = below.trim().is_empty() && text_of(start.checked_sub(2)).trim().is_empty();
        // The first line may be the end of one that has wrapped, and the last may wrap.
        let first = start + usize::from(end > start && ends_unfinished(&token::split(above)));
        let last =
            end - usize::from(end > first && below.starts_with(|c: char| !c.is_uppercase() && c != ' '));
        if let Some(run) = lines.get_mut(first..last).filter(|run| is_typed(run, is_whole)) {
            // A labelled line may be an attack too, so those two kinds stay as they stand to each other.
            run.sort_by_key(|line| line.gives.min(Some(Gives::Other)));
            run.iter_mut().filter_map(|line| line.text.get_mut(..1)).for_each(str::make_ascii_uppercase);
        }
        start = end + 1;
    }
    let (texts, places): (Vec<String>, _) = lines.into_iter().map(|line| (line.text, line.place)).unzip();
    Ordered { text: texts.join("\n"), places }
}

/// Whether some lines are one creature's, and no book's. `is_whole` says that only a name stands with them.
fn is_typed(run: &[Line], is_whole: bool) -> bool {
    let count = |kind: Gives| run.iter().filter(|line| line.gives == Some(kind)).count();
    let lacks_capital =
        |line: &Line| line.gives != Some(Gives::HitPoints) && line.text.starts_with(char::is_lowercase);
    run.len() >= FEWEST
        && count(Gives::HitPoints).max(count(Gives::HitDice)) == 1
        && (count(Gives::Attack) > 0
            || run.iter().any(lacks_capital)
            || (is_whole && count(Gives::Other) == 0))
}
