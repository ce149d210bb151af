//! What is typed during an attack. Digits go to the die that is outlined, unless the GM has asked for another number.

use super::{AttackInput, AttackPreview};
use crate::campaign::{DieKey, DieUse, Thrown, TypedDie};
use crate::pad::PadError;
use crate::rules::attack::Attack;
use crate::rules::number::is_minus;

/// Every number takes at least this many digits, so that 11 on a d6 is refused and not read as 1.
const DIGITS: usize = 2;

/// What digits are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    Die,
    /// The GM's own number, on every roll against one target.
    Extra { negative: bool },
    /// The DC of a spell that is on no sheet.
    Dc,
}

impl AttackInput {
    pub fn typing(&self) -> Typing {
        self.typing
    }

    pub fn start_typing(&mut self, typing: Typing) {
        (self.typing, self.opened) = (typing, None);
        self.digits.clear();
    }

    /// The die that the GM chose, or else the first of those that are `thrown`.
    pub(super) fn outlined<'a>(&self, thrown: &'a [Thrown]) -> Option<&'a Thrown> {
        thrown.iter().find(|die| Some(die.key) == self.outlined).or(thrown.first())
    }

    pub fn outline(&mut self, key: DieKey) {
        self.outlined = Some(key);
        self.start_typing(Typing::Die);
    }

    /// Outlines the die after this one, or the one before, round the ends.
    pub fn outline_next(&mut self, shown: &AttackPreview, back: bool) {
        let thrown = &shown.thrown;
        let Some(at) = thrown.iter().position(|die| Some(die.key) == shown.outlined) else { return };
        if let Some(next) = thrown.get((at + if back { thrown.len() - 1 } else { 1 }) % thrown.len()) {
            self.outline(next.key);
        }
    }

    /// A tap on a target ends the number that is being typed. A GM who types the d20s goes on with that of the
    /// `new_row`, if the tap adds or redirects one. A DC goes on, and a die that was refused stays refused until it is mended.
    pub(super) fn end_number(&mut self, new_row: Option<usize>) {
        let is_taken = self.digits.is_empty() || self.dice.iter().any(|die| Some(die.key) == self.outlined);
        if self.typing == Typing::Dc || (self.typing == Typing::Die && !is_taken) {
            return;
        }
        if let Some(row) = new_row.filter(|_| self.dice.iter().any(|die| die.key.what == DieUse::D20)) {
            self.outlined = Some(DieKey { row, what: DieUse::D20 });
        }
        self.typing = Typing::Die;
        self.digits.clear();
    }

    /// Starts on the GM's own number, and after that changes its sign.
    pub fn type_extra(&mut self, shown: &AttackPreview) {
        match self.typing {
            Typing::Extra { negative } => {
                self.typing = Typing::Extra { negative: !negative };
                self.take_digits(shown);
            }
            Typing::Die | Typing::Dc => self.start_typing(Typing::Extra { negative: false }),
        }
    }

    /// A digit, or the sign that starts the GM's own number. Once a number is full, a further digit starts afresh.
    pub fn press(&mut self, key: char, shown: &AttackPreview) {
        if key == '+' || is_minus(key) {
            return self.start_typing(Typing::Extra { negative: key != '+' });
        }
        if !key.is_ascii_digit() {
            return;
        }
        let die = self.outlined(&shown.thrown).filter(|_| self.typing == Typing::Die);
        if let Some(die) = die.filter(|die| self.outlined != Some(die.key)) {
            self.outline(die.key);
        }
        if self.digits.len() >= die.map_or(0, |die| die.range.end().to_string().len()).max(DIGITS) {
            self.digits.clear();
        }
        self.digits.push(key);
        self.take_digits(shown);
    }

    /// Takes back a digit. With none left, the die is ours again.
    pub fn rub_out(&mut self, shown: &AttackPreview) {
        self.digits.pop();
        self.take_digits(shown);
    }

    /// Clears the number that is being typed. If that is a die, every die is ours again.
    pub fn wipe(&mut self, shown: &AttackPreview) {
        self.digits.clear();
        if self.typing == Typing::Die {
            self.dice.clear();
        }
        self.take_digits(shown);
    }

    /// Rolls our dice again. The table's stay.
    pub fn roll_again(&mut self) {
        (self.rerolls, self.aim) = (self.rerolls.wrapping_add(1), None);
    }

    fn take_digits(&mut self, shown: &AttackPreview) {
        let number = self.digits.parse().unwrap_or(0);
        match (self.typing, self.outlined(&shown.thrown)) {
            (Typing::Dc, _) => self.change_spell(|spell| spell.save.dc = number),
            (Typing::Extra { negative }, _) => self.change_circumstance(shown.outlined_row(), |it| {
                it.extra = if negative { -number } else { number }
            }),
            (Typing::Die, Some(die)) => {
                self.dice.retain(|typed| typed.key != die.key);
                self.dice.extend(self.fell(die).map(|fell| TypedDie { key: die.key, fell }));
            }
            (Typing::Die, None) => self.digits.clear(),
        }
        self.aim = None;
    }

    fn fell(&self, die: &Thrown) -> Option<i32> {
        self.digits.parse().ok().filter(|fell| die.range.contains(fell))
    }

    /// Why the digits are no fall of their die, if they are not.
    pub(super) fn misfit(&self, thrown: &[Thrown]) -> Option<PadError> {
        let die = self
            .outlined(thrown)
            .filter(|die| self.typing == Typing::Die && Some(die.key) == self.outlined)?;
        (!self.digits.is_empty() && self.fell(die).is_none()).then(|| PadError::NoSuchFall {
            typed: self.digits.clone(),
            least: *die.range.start(),
            most: *die.range.end(),
        })
    }

    /// Whether one roll of damage serves for every target.
    pub fn is_an_area(&self) -> bool {
        self.volley().is_some_and(|volley| volley.attacks.iter().all(Attack::has_an_area))
    }
}
