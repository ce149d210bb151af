//! One character's card: what ails it, what it needs, and how it will rest.

use super::plan::{Carer, Choice, Kind, Plan};
use crate::campaign::{Action, Member, State};
use crate::rules::number::{count, plain, signed};
use crate::rules::{Body, HouseRules, Id, Stat, System, Word, points};
use crate::ui::desk::desk;
use crate::ui::kit::*;
use crate::ui::table::{Job, afflictions, ask, dying_buttons, hp_bar, points_track, state_tags, wounds};

pub fn card(member: &Member, state: &State, plan: RwSignal<Plan>) -> El {
    let (id, creature) = (member.id, &member.creature);
    let choice = plan.with(|plan| plan.choice(member));
    let outlook = creature.outlook(&state.rules, choice.kind == Kind::Bed, choice.carer != Carer::Nobody);
    let days = match outlook.days {
        Some(0) => "Whole.".into(),
        Some(days) if choice.carer != Carer::Nobody => {
            format!("Whole after {} of rest, if each check passes.", count(days as i32, "day"))
        }
        Some(days) => format!("Whole after {} of rest.", count(days as i32, "day")),
        None => String::new(),
    };
    let mut buttons =
        row().child(button("Heal…", move || ask(id, Job::Heal)).label(&format!("Heal {}", member.name())));
    let ailments = match (&creature.body, &*state.rules) {
        (Body::Scores(body), HouseRules::Scores(rules)) => wounds(member, body, rules),
        (Body::Points(body), _) => {
            let sheet = &creature.sheet;
            let surge = move || desk().act_or_tell(Action::deed(id, points::Deed::Surge(0)));
            let label = format!(
                "Surge: +{} ({} of {} left)",
                points::surge_value(sheet),
                body.surges(sheet),
                sheet.amount(Stat::Surges)
            );
            buttons = buttons.child(button(&label, surge));
            stack()
                .child(small(&format!(
                    "{} of {} wound points",
                    plain(body.wound_points(sheet)),
                    body.score(sheet)
                )))
                .child(points_track(creature, body))
                .child(afflictions(member, body))
        }
        _ => nothing(),
    };
    let present = !creature.is_beyond_rest();
    region("card stack", member.name())
        .child(
            row()
                .child(h2(member.name()).class("grow clip"))
                .child(span("", &format!("{}/{}", plain(creature.hp()), creature.max_hp()))),
        )
        .child(hp_bar(creature, &state.rules, true))
        .child(div("tags").children(state_tags(creature, &state.rules)))
        .maybe(dying_buttons(member))
        .child(ailments)
        .child(
            div("outlook")
                .child(bold(&days))
                .children(outlook.obstacles.iter().map(|obstacle| p("warn", obstacle))),
        )
        .maybe(present.then_some(buttons))
        .maybe(present.then(|| resting(&choice, state, plan)))
}

fn resting(choice: &Choice, state: &State, plan: RwSignal<Plan>) -> El {
    let change = |change: fn(&mut Choice, String)| {
        let choice = choice.clone();
        move |text: String| {
            let mut choice = choice.clone();
            change(&mut choice, text);
            plan.update(|plan| plan.choose(choice));
        }
    };
    let kinds: Vec<Kind> = Kind::ALL
        .iter()
        .copied()
        .filter(|&kind| kind != Kind::Bed || state.system() == System::Scores)
        .collect();
    let kind = select(
        "Rest",
        options(&kinds),
        choice.kind.key(),
        change(|choice, key| choice.kind = Kind::from_key(&key).unwrap_or_default()),
    );
    let healers = state.healers().filter(|healer| healer.id != choice.id).map(|healer| {
        (
            healer.id.0.to_string(),
            format!("{} {}", healer.name(), signed(state.rules.heal_bonus(&healer.creature))),
        )
    });
    let carers = [(String::new(), "Nobody".into())]
        .into_iter()
        .chain(healers)
        .chain([("hired".into(), "Someone else".into())]);
    let chosen = match choice.carer {
        Carer::Nobody => String::new(),
        Carer::Member(id) => id.0.to_string(),
        Carer::Hired => "hired".into(),
    };
    let carer = select(
        "Cared for by",
        carers.collect(),
        &chosen,
        change(|choice, key| {
            choice.carer =
                key.parse().map_or(if key.is_empty() { Carer::Nobody } else { Carer::Hired }, |id| {
                    Carer::Member(Id(id))
                });
        }),
    );
    let (rests, cared) =
        (choice.kind != Kind::Active, choice.kind != Kind::Active && choice.carer != Carer::Nobody);
    let bonus = input("Their Heal bonus", &choice.bonus, Holds::Signed)
        .hint("0")
        .fault(&choice.bonus().err().unwrap_or_default())
        .on_change(change(|choice, text| choice.bonus = text));
    let checks = input("Daily checks", &choice.checks, Holds::Line)
        .hint("18, 12, or we roll")
        .fault(&choice.checks().err().unwrap_or_default())
        .on_change(change(|choice, text| choice.checks = text));
    div("grid")
        .child(kind)
        .maybe(rests.then_some(carer))
        .maybe(cared.then_some(checks))
        .maybe((cared && choice.carer == Carer::Hired).then_some(bonus))
}
