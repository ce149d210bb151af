//! What the pad's action would do, and why, in words.

use super::{HealingKind, PadInput, PadMode};
use crate::campaign::{Action, Event, Member, State, Touch, effects_by_creature};
use crate::rules::attack::When;
use crate::rules::scores::{self, Reminder, Source};
use crate::rules::wording::{Tone, headline, list};
use crate::rules::{CreatureId, Deed, Effect, HouseRules, Landing, Status, System, Word, WoundId, points};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub tone: Tone,
    /// The gravest effect, where there is one deed on one creature.
    pub headline: Option<String>,
    /// What the GM must not miss. It comes first, so that it is never out of sight.
    pub warnings: Vec<String>,
    /// Each step of what happens to each target.
    pub steps: BTreeMap<CreatureId, Vec<String>>,
    /// The dice that were rolled, and why a blow makes no wound.
    pub notes: Vec<String>,
    /// Whether a wound waits for its location.
    pub wounds: bool,
    pub lasting: Option<Lasting>,
    /// Whether it is a Heal check that fails.
    pub fails: bool,
}

/// The first wound that the healing would close uncorrected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lasting {
    pub bearer: CreatureId,
    pub wound: WoundId,
    /// The same healing, cut for each creature to what leaves no lasting penalty.
    safe: Vec<(CreatureId, Deed)>,
}

impl Preview {
    pub fn steps_of(&self, target: CreatureId) -> &[String] {
        self.steps.get(&target).map_or(&[], Vec::as_slice)
    }
}

/// What a blow that has landed leaves for the GM to do, such as the save against massive damage.
pub fn reminders(events: &[Event], state: &State) -> Vec<String> {
    let mut reminders = Vec::new();
    for touch in events.iter().filter_map(Event::touch) {
        for effect in &touch.effects {
            if let Effect::Scores(scores::Effect::Reminded(reminder)) = effect {
                reminders.push(format!("{}: {}", touch.who.name, reminder.label()));
            }
        }
        let struck = state.member(touch.who.id).into_iter();
        let triggers = struck.flat_map(|member| triggers(member, &touch.effects));
        reminders.extend(triggers.map(|trigger| format!("{}: {trigger}", touch.who.name)));
    }
    reminders
}

/// What these effects set off, if they bloody the creature.
fn triggers(member: &Member, effects: &[Effect]) -> Vec<String> {
    let bloodies = effects.contains(&points::Effect::Bloodied(true).into());
    let traits =
        member.creature.sheet.arsenal.traits.iter().filter(|it| bloodies && it.when == When::Bloodied);
    traits.map(|it| format!("{}. {}", it.name, it.text)).collect()
}

impl Lasting {
    /// The healing that is safe, unless none is.
    pub fn safe_action(&self) -> Option<Action> {
        (!self.safe.is_empty()).then(|| Action::Act { deeds: self.safe.clone(), by: None })
    }

    pub fn safe_label(&self) -> String {
        match self.safe.as_slice() {
            [(_, Deed::Heal(amount))] => format!("Heal only {amount}"),
            _ => "Heal only what is safe".into(),
        }
    }

    fn among(touches: &[&Touch], state: &State) -> Option<Self> {
        let closes =
            |touch: &&Touch| Some((touch.who.id, touch.effects.iter().find_map(Effect::lasting)?.mark.id));
        let (bearer, wound) = touches.iter().find_map(closes)?;
        let cut = |touch: &&Touch| {
            Some((touch.who.id, state.member(touch.who.id)?.creature.safely(&state.rules, &touch.deed)?))
        };
        Some(Self { bearer, wound, safe: touches.iter().filter_map(cut).collect() })
    }
}

impl PadInput {
    /// Tells of the `events` that its action would have on `state`.
    pub fn preview(&self, state: &State, events: &[Event]) -> Preview {
        let touches: Vec<&Touch> = events.iter().filter_map(Event::touch).collect();
        let effects: Vec<Effect> = touches.iter().flat_map(|touch| touch.effects.clone()).collect();
        let (mut tone, gravest) = headline(&effects);
        let (mut warnings, mut steps, own) = (Vec::new(), BTreeMap::new(), effects_by_creature(events));
        for target in self.targets(state) {
            let effects = own.get(&target.id).map_or(&[][..], Vec::as_slice);
            let whose = if self.is_several() { format!("{}: ", target.name()) } else { String::new() };
            warnings
                .extend(self.warnings(target, effects).into_iter().map(|words| format!("{whose}{words}")));
            steps.insert(target.id, self.steps(effects, &state.rules));
        }
        if !warnings.is_empty() {
            tone = Tone::Alarm;
        }
        let why = touches
            .first()
            .and_then(|touch| why_no_wound(&touch.deed))
            .filter(|_| self.mode.blow().is_some());
        Preview {
            tone,
            headline: (touches.len() == 1 && !self.is_several()).then_some(gravest),
            warnings,
            steps,
            notes: self.dice_rolled(state).into_iter().chain(why.map(Into::into)).collect(),
            wounds: effects.iter().any(|effect| effect.wound().is_some()),
            lasting: Lasting::among(&touches, state),
            fails: effects.iter().any(Effect::is_failed_check),
        }
    }

    /// Whether the healing reaches a creature that may be undead, so that the GM should say whether it harms.
    pub fn may_harm(&self, state: &State) -> bool {
        matches!(self.mode.healing(), Some(HealingKind::Amount | HealingKind::Harming))
            && self.targets(state).iter().any(|target| target.creature.is_harmed_by_cures())
    }

    fn warnings(&self, target: &Member, effects: &[Effect]) -> Vec<String> {
        let mut warnings = triggers(target, effects);
        if effects.contains(&scores::Effect::Reminded(Reminder::MassiveDamage).into()) {
            warnings.push(Reminder::MassiveDamage.label().into());
        }
        // On one creature, the headline says it.
        if self.is_several() && effects.iter().any(|effect| effect.lasting().is_some()) {
            warnings.push(format!("{}.", headline(effects).1));
        }
        let heals = self.mode.healing().is_some_and(|kind| kind != HealingKind::Harming);
        if heals && target.creature.is_harmed_by_cures() {
            warnings.push("It has no Constitution. Cures harm the undead.".into());
        }
        let status = target.creature.status();
        let mends = matches!(self.mode, PadMode::Heal(_) | PadMode::Temp);
        if mends && status.is_down() && target.creature.after(effects).status() == status {
            warnings.push(if status == Status::Dying { "Still dying." } else { "Still unconscious." }.into());
        }
        warnings
    }

    /// A wound has no location yet, so nothing is said that depends on one.
    fn steps(&self, effects: &[Effect], rules: &HouseRules) -> Vec<String> {
        let sentence = |effect: &Effect| match effect {
            Effect::Scores(
                scores::Effect::Located(_) | scores::Effect::Wounded(_) | scores::Effect::Reminded(_),
            ) => None,
            effect => effect.sentence(rules),
        };
        let steps: Vec<String> = effects.iter().filter_map(sentence).collect();
        match self.mode {
            PadMode::Due { .. } => {
                let die = self.typed.amount().map_or(0, |die| die.total);
                vec![format!("This {die} will count when the turn passes.")]
            }
            _ if steps.is_empty() => vec!["Nothing changes.".into()],
            _ => steps,
        }
    }

    fn dice_rolled(&self, state: &State) -> Option<String> {
        let faces: Vec<String> = self.faces().iter().map(i32::to_string).collect();
        let critical = self.targets(state).iter().any(|target| self.landing(target) == Landing::Critical);
        let but = match state.system() {
            System::Points if critical => ", but a natural 20 does the most that the dice can",
            System::Scores | System::Points => "",
        };
        (!faces.is_empty()).then(|| format!("Rolled {}{but}.", list(&faces)))
    }
}

/// Why a 3e blow will not wound, however hard it is.
fn why_no_wound(deed: &Deed) -> Option<&'static str> {
    let Deed::Scores(scores::Deed::Hit(blow)) = deed else { return None };
    let why = if blow.source == Source::Save {
        "It allows a save, so it makes no wound."
    } else {
        "It makes no wound."
    };
    (!blow.can_wound() && !blow.nonlethal).then_some(why)
}
