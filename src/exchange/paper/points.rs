//! The sheet of Wound Points, and the ladder.

use super::part::{Part, Shape, blank_rows, block, boxes, fact, row, section, table};
use super::sheet::hit_points;
use crate::rules::number::plain;
use crate::rules::points::{Body, Harm, Rules, STRIKES, bloodied, surge_value};
use crate::rules::{Creature, Stat, Word};

const BLANK: usize = 8;

pub fn sheet(creature: &Creature, body: &Body, rules: &Rules) -> Vec<Part> {
    let sheet = &creature.sheet;
    let (score, left) = (body.score(sheet), body.wound_points(sheet));
    let track = |name: &str, left: i32, all: i32| {
        fact(name, &format!("{} / {all}", plain(left))).with([boxes(all, all - left)])
    };
    let surges = sheet.amount(Stat::Surges);
    let tracks = block("facts large", [track("Wound points", left, score).class("fact wide")])
        .with((surges > 0).then(|| track("Surges", body.surges(sheet), surges)))
        .with([
            fact("Strikes", &format!("{} of {STRIKES}", body.strikes)).with([boxes(STRIKES, body.strikes)])
        ]);

    let rung = |at: i32, effect: &str, meaning: &str, now: bool| {
        row(&[&plain(at), effect, meaning, if now { "In force" } else { "" }]).class(if now {
            "now"
        } else {
            ""
        })
    };
    let effects = rules.ladder().into_iter().map(|effect| {
        rung(rules.threshold(effect), effect.label(), effect.meaning(), body.suffers(rules, sheet, effect))
    });
    let ends = body.last_rungs(sheet).map(|(at, status)| rung(at, status.label(), "", left <= at));
    let rungs = table(&["Left", "Effect", "Meaning", "Now"], effects.chain(ends)).class("fine");

    let harm = |&harm: &Harm| {
        let lasts = if body.is_afflicted(harm) { "Costs 1 more after each extended rest." } else { "" };
        row(&[harm.label(), &plain(body.lost(harm)), lasts])
    };
    let borne: Vec<Part> = Harm::ALL.iter().filter(|&&harm| body.bears(harm)).map(harm).collect();
    let class = if borne.is_empty() { "part pencil" } else { "part" };
    let blank = blank_rows(3, BLANK.saturating_sub(borne.len()).max(2));
    let wounds = table(&["Lost to", "Points", "Note"], borne).with(blank);
    vec![
        hit_points(creature, [("Bloodied", bloodied(sheet)), ("Surge value", surge_value(sheet))]),
        tracks,
        section("Lingering effects", [rungs]),
        section("Wounds", [block("figured", [Part::new(Shape::BodyMap, "pencil", ""), wounds])]).class(class),
    ]
}
