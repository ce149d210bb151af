//! The action that the pad stands for.

use super::{BlowOption, HealCheck, Healing, HealingKind, PadError, PadInput, PadMode};
use crate::campaign::{Action, Member, Refusal, Roll, Stamp, State, decide, worst_wound};
use crate::rules::scores::{self, Aim};
use crate::rules::{self, Amount, CreatureId, Deed, HouseRules, Landing, System, limits, number, points};

impl PadInput {
    /// The action, with every die in it rolled but the d6 of a wound that has no `aim`.
    pub fn action(&self, state: &State, aim: Option<&Aim>) -> Result<Action, PadError> {
        let (amounts, targets) = (self.amounts(state)?, self.targets(state));
        if let (&PadMode::Due { purpose, sides }, [target], [die]) = (&self.mode, &targets[..], &amounts[..])
        {
            let die = rules::Refusal::within("The die", die.total, 1..=sides as i32)?;
            return Ok(Action::Roll(Roll { creature: target.id, purpose, die }));
        }
        let (mut deeds, by) = (Vec::new(), self.doer(state));
        for target in targets {
            // Of separate blows, the worst wound goes where the GM says, and a d6 places the rest.
            let mut aimed = Some(0);
            if aim.is_some() && amounts.len() > 1 {
                let unaimed = Action::Act { deeds: self.deeds_on(state, target, &amounts, None)?, by };
                aimed = worst_wound(&decide(state, &unaimed, Stamp::default())?);
            }
            deeds.extend(self.deeds_on(state, target, &amounts, aimed.zip(aim))?);
        }
        Ok(Action::Act { deeds, by })
    }

    /// A deed for each amount. `aim` is for the one at its position.
    fn deeds_on(
        &self,
        state: &State,
        target: &Member,
        amounts: &[Amount],
        aim: Option<(usize, &Aim)>,
    ) -> Result<Vec<(CreatureId, Deed)>, PadError> {
        let deed = |(index, &amount): (usize, &Amount)| {
            // One natural 20 is one critical hit, on the first of separate blows.
            let landing = match self.landing(target) {
                Landing::Critical if index > 0 => Landing::Hit,
                landing => landing,
            };
            let aim = aim.filter(|&(aimed, _)| aimed == index).map(|(_, aim)| aim);
            let deed = self.deed(state, target, amount, landing, aim)?;
            let refused = |refusal| Refusal::Creature { name: target.name().into(), refusal };
            target.creature.must_need(&deed).map_err(refused)?;
            Ok((target.id, deed))
        };
        amounts.iter().enumerate().map(deed).collect()
    }

    /// The heal spell of 3.0 and the 4e Heal restore everything, and have no number.
    pub fn takes_number(&self, state: &State) -> bool {
        match (self.mode.healing(), &*state.rules) {
            (Some(HealingKind::Cure(cure)), _) => cure.dice().is_some(),
            (Some(HealingKind::HealSpell), HouseRules::Scores(rules)) => rules.heal_spell_amount(1).is_some(),
            _ => true,
        }
    }

    /// The total of a sum such as 8+7+6, where it could be taken as separate blows.
    pub fn separable(&self) -> Option<i32> {
        self.addends().map(|blows| blows.iter().map(|blow| blow.total).sum())
    }

    /// The dice that the app can roll in this mode.
    pub fn own_dice(&self, state: &State) -> Option<String> {
        match &self.mode {
            PadMode::DyingRoll => Some(format!("d{}", state.system().dying_die())),
            PadMode::Due { sides, .. } => Some(format!("d{sides}")),
            PadMode::Heal(Healing { kind: HealingKind::Cure(cure), .. }) => {
                Some(format!("{}d4", cure.dice()?))
            }
            PadMode::Check { .. } => {
                let bonus = self.healer(state).map_or(0, |healer| state.rules.heal_bonus(&healer.creature));
                Some(format!("d20{}", number::signed(bonus)))
            }
            PadMode::Damage(_) | PadMode::WoundDamage | PadMode::Heal(_) | PadMode::Temp => None,
        }
    }

    fn addends(&self) -> Option<Vec<Amount>> {
        self.mode.blow().filter(|blow| blow.can_be_separate()).and_then(|_| self.typed.addends())
    }

    /// The amount of each deed on one target.
    fn amounts(&self, state: &State) -> Result<Vec<Amount>, PadError> {
        // A field that cannot be read is refused at once, before any amount is typed.
        match &self.mode {
            PadMode::Damage(blow) => blow.feet()?,
            PadMode::Heal(healing) => healing.read_detail(state.system())?,
            _ => None,
        };
        let optional = self.mode.healing() == Some(HealingKind::Surge) || !self.takes_number(state);
        let separate = self.mode.blow().is_some_and(|blow| blow.has(BlowOption::Separate));
        Ok(match self.addends().filter(|_| separate) {
            Some(blows) => blows,
            None if optional && self.typed.is_empty() => vec![Amount::default()],
            None => vec![self.typed.amount()?],
        })
    }

    /// Nobody attacks themselves, and a fall has no attacker. A healer is named only for a check that the app rolled.
    fn doer(&self, state: &State) -> Option<CreatureId> {
        let strikes_another =
            |attacker: CreatureId| self.targets(state).iter().any(|target| target.id != attacker);
        match &self.mode {
            PadMode::Damage(blow) if !blow.fall.trim().is_empty() => None,
            PadMode::Damage(_) | PadMode::WoundDamage => {
                self.attacker(state).map(|attacker| attacker.id).filter(|&id| strikes_another(id))
            }
            _ => self.healer(state).filter(|_| !self.faces().is_empty()).map(|healer| healer.id),
        }
    }

    fn deed(
        &self,
        state: &State,
        target: &Member,
        amount: Amount,
        landing: Landing,
        aim: Option<&Aim>,
    ) -> Result<Deed, PadError> {
        let total = amount.total;
        Ok(match &self.mode {
            PadMode::Damage(blow) => match state.system() {
                System::Scores => scores::Deed::Hit(blow.in_scores(amount, landing, aim.cloned())).into(),
                System::Points => points::Deed::Hit(blow.in_points(amount, landing)?).into(),
            },
            PadMode::WoundDamage => points::Deed::Wound(total).into(),
            PadMode::Heal(healing) => healing.deed(&state.rules, target, total, landing)?,
            PadMode::Temp => Deed::Temp(total),
            PadMode::Check { check, .. } => match *check {
                HealCheck::Treat(wound) => scores::Deed::Treat { wound, total }.into(),
                HealCheck::Surgery { wound, magic } => scores::Deed::Surgery { wound, total, magic }.into(),
                HealCheck::FirstAid => Deed::FirstAid(total),
            },
            PadMode::DyingRoll | PadMode::Due { .. } => Deed::dying_roll(state.system(), total),
        })
    }
}

impl Healing {
    fn deed(
        &self,
        rules: &HouseRules,
        target: &Member,
        total: i32,
        landing: Landing,
    ) -> Result<Deed, PadError> {
        Ok(match (self.kind, rules) {
            (HealingKind::Harming, _) if target.creature.is_harmed_by_cures() => {
                let mut blow = scores::Blow::of_cure(total);
                blow.land(landing);
                scores::Deed::Hit(blow).into()
            }
            (HealingKind::Amount | HealingKind::Harming, _) => Deed::Heal(total),
            (HealingKind::HealSpell, HouseRules::Scores(rules)) => {
                let amount = rules.heal_spell_amount(total);
                if amount.is_some() {
                    rules::Refusal::within("A caster level", total, 1..=limits::CHECK)?;
                }
                scores::Deed::HealSpell(amount).into()
            }
            (HealingKind::HealSpell, HouseRules::Points(_)) => return Err(rules::Refusal::OtherSystem.into()),
            (HealingKind::Surge, _) => points::Deed::Surge(total).into(),
            (HealingKind::Cure(cure), _) => {
                let bonus = self.read_detail(System::Points)?.unwrap_or(0);
                points::Deed::Cure { cure, roll: total, bonus }.into()
            }
        })
    }
}
