//! What the GM types as an amount: a number, a sum, or dice such as `2d6+4`.

use super::{Dice, InputError, Landing, System, limits, number};
use serde::{Deserialize, Serialize};

/// `factor × count d sides`. A plain number is a factor with no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub factor: i32,
    /// How many dice, and of how many sides.
    pub dice: Option<(u32, u32)>,
}

/// A sum of terms that can never pass the limit on amounts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression(Vec<Term>);

/// An expression with its dice rolled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rolled {
    /// The value of each term.
    pub terms: Vec<i32>,
    pub faces: Vec<i32>,
}

impl Rolled {
    /// A poor roll with a penalty comes to 0, never less.
    pub fn total(&self) -> i32 {
        self.sum().max(0)
    }

    /// The same, where more is still to be added.
    pub fn sum(&self) -> i32 {
        self.terms.iter().sum()
    }
}

/// What was typed came to `total`, and could have come to `highest`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amount {
    pub total: i32,
    pub highest: i32,
    /// Whether it came from dice, and was not typed as a finished number.
    pub rolled: bool,
}

impl Amount {
    pub fn of(expression: &Expression, rolled: &Rolled) -> Self {
        Self { total: rolled.total(), highest: expression.highest(), rolled: expression.has_dice() }
    }

    /// A finished number.
    pub fn exactly(total: i32) -> Self {
        Self { total, highest: total, rolled: false }
    }

    /// As damage. A 3e roll does at least 1, and a 4e natural 20 the most that the dice can.
    pub fn damage(self, system: System, landing: Landing) -> i32 {
        match system {
            System::Scores => self.total.max(self.rolled.into()),
            System::Points if landing == Landing::Critical => self.highest,
            System::Points => self.total,
        }
    }
}

impl Expression {
    /// Reads an expression, or says what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        if text.chars().count() > limits::EXPRESSION {
            return Err(InputError::TooLong(limits::EXPRESSION));
        }
        let text = text.trim();
        if text.is_empty() {
            return Err(InputError::NoAmount);
        }
        if text.starts_with(number::is_minus) {
            return Err(InputError::Negative);
        }
        let mut terms = Vec::new();
        let mut sign = 1;
        let is_sign = |c: char| c == '+' || number::is_minus(c);
        let text = text.strip_prefix('+').unwrap_or(text);
        for piece in text.split_inclusive(is_sign).chain(text.ends_with(is_sign).then_some("")) {
            terms.push(Term::parse(piece.strip_suffix(is_sign).unwrap_or(piece), sign)?);
            sign = if piece.ends_with('+') { 1 } else { -1 };
        }
        let dice: u32 = terms.iter().filter_map(|term| Some(term.dice?.0)).sum();
        if dice > limits::DICE {
            return Err(InputError::DiceCount);
        }
        if terms.is_empty() {
            return Err(InputError::Unfinished);
        }
        match terms.iter().map(|term| term.highest()).sum::<i32>() {
            ..0 if dice == 0 => Err(InputError::Negative),
            ..=limits::AMOUNT => Ok(Self(terms)),
            _ => Err(InputError::TooLarge),
        }
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    /// The average roll, rounded down, as a stat block gives hit points.
    pub fn average(&self) -> i32 {
        let twice =
            |term: &Term| term.factor * term.dice.map_or(2, |(count, sides)| (count * (sides + 1)) as i32);
        self.0.iter().map(twice).sum::<i32>().max(0) / 2
    }

    /// What it adds to its dice.
    pub fn fixed(&self) -> i32 {
        self.0.iter().filter(|term| term.dice.is_none()).map(|term| term.factor).sum()
    }

    /// What its dice alone can come to.
    pub fn dice_range(&self) -> std::ops::RangeInclusive<i32> {
        let dice = self.0.iter().filter(|term| term.dice.is_some());
        let lowest = dice.clone().map(|&term| -Term { factor: -term.factor, ..term }.highest());
        lowest.sum()..=dice.map(|term| term.highest()).sum()
    }

    pub fn has_dice(&self) -> bool {
        self.0.iter().any(|term| term.dice.is_some())
    }

    /// The most that it can come to, which is what a 4e critical hit does.
    pub fn highest(&self) -> i32 {
        self.0.iter().map(|term| term.highest()).sum::<i32>().max(0)
    }

    pub fn roll(&self, dice: &mut Dice) -> Rolled {
        let mut rolled = Rolled::default();
        for term in &self.0 {
            let sum = term.dice.map_or(1, |(count, sides)| {
                let first = rolled.faces.len();
                rolled.faces.extend((0..count).map(|_| dice.roll(sides)));
                rolled.faces.iter().skip(first).sum()
            });
            rolled.terms.push(term.factor * sum);
        }
        rolled
    }
}

impl Term {
    fn parse(text: &str, sign: i32) -> Result<Self, InputError> {
        let mut term = Self { factor: sign, dice: None };
        for factor in text.split(['*', '×', 'x', 'X']) {
            match factor.split_once(['d', 'D']) {
                Some(_) if term.dice.is_some() => return Err(InputError::DiceTimesDice),
                Some((count, sides)) => {
                    let count = if count.trim().is_empty() { 1 } else { whole(count)? as u32 };
                    let sides = if sides.trim() == "%" { 100 } else { whole(sides)? as u32 };
                    if !(1..=limits::DICE).contains(&count) {
                        return Err(InputError::DiceCount);
                    }
                    if !(1..=limits::SIDES).contains(&sides) {
                        return Err(InputError::DieSides);
                    }
                    term.dice = Some((count, sides));
                }
                None => term.factor = term.factor.checked_mul(whole(factor)?).ok_or(InputError::TooLarge)?,
            }
        }
        let most = term.dice.map_or(1, |(count, sides)| i64::from(count * sides));
        if i64::from(term.factor).abs() * most > i64::from(limits::AMOUNT) {
            Err(InputError::TooLarge)
        } else {
            Ok(term)
        }
    }

    fn highest(self) -> i32 {
        let dice = self.dice.map_or(1, |(count, sides)| if self.factor < 0 { count } else { count * sides });
        self.factor * dice as i32
    }
}

fn whole(text: &str) -> Result<i32, InputError> {
    let text = text.trim();
    match text.chars().find(|c| !c.is_ascii_digit()) {
        None if text.is_empty() => Err(InputError::Unfinished),
        None => text.parse().map_err(|_| InputError::TooLarge),
        Some('.' | ',' | '/') => Err(InputError::Fraction),
        Some(' ') => Err(InputError::NoSign),
        Some(other) => Err(InputError::Stray(other)),
    }
}
