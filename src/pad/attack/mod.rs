//! An attack under way, or a save that is rolled by itself.
//!
//! An [`AttackInput`] holds the attack, its targets and all that the GM has said of it. Our dice come from the
//! stamp that its entry will have, so its [`AttackPreview`] shows the very dice that will be stored.

mod dice;
mod offer;
mod preview;
mod prompt;
mod row;
mod spell;
mod summary;
mod turn;

pub use dice::Typing;
pub use offer::{AttackOffer, fitting, offers, traits_in_play};
pub use preview::AttackPreview;
pub use row::{RollRow, ShownDie};
pub use spell::Spell;
pub use summary::{AttackSummary, first_bonus, particulars, summaries};

use super::PadError;
use super::targets::{distinct, set_of, without};
use crate::campaign::{
    Action, Assault, DieKey, Event, Member, State, Suffering, Swing, TypedDie, massively_damaged,
    take_out_rows,
};
use crate::rules::attack::{Attack, Circumstance, Volley};
use crate::rules::scores::Aim;
use crate::rules::{CreatureId, Landing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttackInput {
    rolled: Rolled,
    /// Whether a tap adds a target, and does not replace the last.
    several: bool,
    swings: Vec<Swing>,
    /// What the GM has said of every swing, before any had a target.
    usual: Swing,
    dice: Vec<TypedDie>,
    outlined: Option<DieKey>,
    typing: Typing,
    digits: String,
    /// The row whose result the GM has opened. A tap on a creature sends that blow there.
    opened: Option<usize>,
    aim: Option<Aim>,
    rerolls: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Rolled {
    /// It is `improvised` if it is on no sheet.
    Attack {
        by: Option<CreatureId>,
        volley: Volley,
        improvised: bool,
    },
    Save(Box<Suffering>),
}

impl AttackInput {
    pub fn new(by: CreatureId, volley: Volley) -> Self {
        let several = volley.attacks.iter().all(Attack::has_an_area);
        Self { several, ..Self::of(Rolled::Attack { by: Some(by), volley, improvised: false }) }
    }

    /// The saves against massive damage that these events call for, of those who are still alive.
    pub fn massive_damage(events: &[Event], state: &State) -> Option<Self> {
        let lives = |id: &CreatureId| state.member(*id).is_some_and(|member| !member.creature.is_dead());
        let targets = distinct(massively_damaged(events).filter(lives));
        let suffering = Suffering::massive_damage(*targets.first()?);
        Some(Self::of(Rolled::Save(Box::new(Suffering { targets, ..suffering }))))
    }

    fn of(rolled: Rolled) -> Self {
        Self {
            rolled,
            several: false,
            swings: Vec::new(),
            usual: Swing::default(),
            dice: Vec::new(),
            typing: Typing::Die,
            outlined: None,
            digits: String::new(),
            opened: None,
            aim: None,
            rerolls: 0,
        }
    }

    pub fn by(&self) -> Option<CreatureId> {
        if let Rolled::Attack { by, .. } = self.rolled { by } else { None }
    }

    /// A save by itself has none.
    pub fn volley(&self) -> Option<&Volley> {
        if let Rolled::Attack { volley, .. } = &self.rolled { Some(volley) } else { None }
    }

    pub fn is_several(&self) -> bool {
        self.several
    }

    /// Going back to one target keeps the first.
    pub fn toggle_several(&mut self) {
        self.several ^= true;
        if !self.several {
            self.spare(self.targets().get(1..).unwrap_or_default());
        }
    }

    pub fn targets(&self) -> Vec<CreatureId> {
        if let Rolled::Save(suffering) = &self.rolled {
            return suffering.targets.clone();
        }
        distinct(self.swings.iter().map(|swing| swing.target))
    }

    /// A tap on a row of the roster, which may stand for many minions. The dice stay as they fell.
    pub fn tap(&mut self, ids: &[CreatureId]) {
        let (Some(volley), Some(&first)) = (self.volley(), ids.first()) else { return };
        let targets = self.targets();
        let untaken = without(ids, &targets);
        let added = Assault::new(None, volley, if self.several { &untaken } else { &ids[..1] }).swings;
        let last = self.swings.last().filter(|_| self.several);
        let usual = Swing { skipped: last.map_or(0, |last| last.skipped), ..self.usual.clone() };
        let as_usual = |Swing { attack, bonus, target, .. }| Swing { attack, bonus, target, ..usual.clone() };
        let added: Vec<Swing> = added.into_iter().map(as_usual).collect();
        self.aim = None;
        let adds_rows = self.several && !untaken.is_empty();
        self.end_number(self.opened.or(adds_rows.then_some(self.swings.len())));
        if let Some(swing) = self.opened.take().and_then(|row| self.swings.get_mut(row)) {
            *swing = Swing { skipped: swing.skipped, ..as_usual(Swing { target: first, ..swing.clone() }) };
        } else if self.several && untaken.is_empty() {
            self.spare(ids);
        } else if self.several {
            self.swings.extend(added);
        } else if targets != [first] {
            self.swings = added;
        }
    }

    /// Takes the rows of some targets out.
    fn spare(&mut self, ids: &[CreatureId]) {
        let Rolled::Attack { volley, .. } = &self.rolled else { return };
        let spared = set_of(ids);
        let goes = |_, swing: &Swing| spared.contains(&swing.target);
        take_out_rows(&mut self.swings, &mut self.dice, &volley.attacks, &goes);
        (self.outlined, self.opened) = (None, None);
        self.digits.clear();
    }

    pub fn swing(&self, row: usize) -> Option<&Swing> {
        self.swings.get(row)
    }

    /// The attack that a row rolls.
    pub fn attack_of(&self, row: usize) -> Option<&Attack> {
        self.volley()?.attacks.get(self.swing(row)?.attack)
    }

    pub fn opened(&self) -> Option<usize> {
        self.opened
    }

    /// Opens a row's result, or with none closes it.
    pub fn open(&mut self, row: Option<usize>) {
        self.opened = row.filter(|&row| row < self.swings.len());
    }

    /// Changes one row, and closes its result.
    pub fn change_swing(&mut self, row: usize, change: impl FnOnce(&mut Swing)) {
        self.swings.get_mut(row).map(change);
        (self.aim, self.opened) = (None, None);
    }

    /// Gives the GM's word on a row, or with none goes back to the dice.
    pub fn overrule(&mut self, row: usize, landing: Option<Landing>) {
        self.change_swing(row, |swing| swing.overrule = landing);
    }

    /// What the GM has added to the roll of a row.
    pub fn circumstance(&self, row: usize) -> Circumstance {
        self.swing(row).map(|swing| swing.circumstance).unwrap_or_default()
    }

    /// Changes every roll against the target of a row.
    pub fn change_circumstance(&mut self, row: usize, change: impl FnOnce(&mut Circumstance)) {
        let Some(&Swing { target, mut circumstance, .. }) = self.swing(row) else { return };
        change(&mut circumstance);
        let against_it = self.swings.iter_mut().filter(|swing| swing.target == target);
        against_it.for_each(|swing| swing.circumstance = circumstance);
        self.aim = None;
    }

    /// Says where the worst wound lands.
    pub fn aim_at(&mut self, aim: Aim) {
        self.aim = Some(aim);
    }

    /// The same attack on the same targets, by another who has it.
    fn passed_to(mut self, other: &Member) -> Option<Self> {
        let Rolled::Attack { by, volley, .. } = &mut self.rolled else { return None };
        *by = Some(other.id);
        other.creature.volleys().contains(volley).then_some(self)
    }

    /// This attack as the campaign now stands. One that has changed on its sheet starts again on the same targets.
    fn following(mut self, before: &State, state: &State) -> Option<Self> {
        let gone: Vec<_> = self.targets().into_iter().filter(|&id| state.member(id).is_none()).collect();
        if !gone.is_empty() {
            self.volley()?;
            self.spare(&gone);
        }
        let Rolled::Attack { by: Some(by), volley, improvised: false } = &self.rolled else {
            return Some(self);
        };
        let namesakes = |state: &State| {
            let mut volleys = state.member(*by)?.creature.volleys();
            volleys.retain(|other| other.name == volley.name);
            Some(volleys)
        };
        let now = namesakes(state)?;
        if now.contains(volley) {
            return Some(self);
        }
        // Full attacks can share a name, and are then told apart by their order.
        let earlier = namesakes(before).filter(|earlier| earlier.len() == now.len())?;
        let changed = now.into_iter().nth(earlier.iter().position(|other| other == volley)?)?;
        let mut again = Self { several: self.several, rerolls: self.rerolls, ..Self::new(*by, changed) };
        again.tap(&self.targets());
        Some(again)
    }

    pub fn action(&self) -> Result<Action, PadError> {
        let dice = self.dice.clone();
        match &self.rolled {
            Rolled::Save(suffering) => Ok(Action::Suffer(Suffering { dice, ..Suffering::clone(suffering) })),
            Rolled::Attack { .. } if self.swings.is_empty() => Err(PadError::NoTarget),
            Rolled::Attack { .. } if self.spell().is_some_and(|spell| spell.save.dc == 0) => {
                Err(PadError::NoDc)
            }
            Rolled::Attack { by, volley, .. } => Ok(Action::Attack(Assault {
                swings: self.swings.clone(),
                aim: self.aim.clone(),
                dice,
                rerolls: self.rerolls,
                ..Assault::new(*by, volley, &[])
            })),
        }
    }
}
