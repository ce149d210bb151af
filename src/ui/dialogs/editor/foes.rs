//! Foes in seconds: "4 × Goblin" from a name and three numbers.

use super::attacks::ArsenalFields;
use super::fields::{NoConstitution, SheetField, StatFields};
use super::scores::Scores;
use super::{CountField, HiddenSwitch, Muster, SheetForm};
use crate::browser::page;
use crate::rules::attack::Attack;
use crate::rules::points::Role;
use crate::rules::{Expression, Field, Rank, SheetDraft, Side, Stat, System, Word, number};
use crate::ui::kit::*;
use crate::ui::state::{Batch, use_bestiary, use_desk};
use leptos::prelude::*;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub struct QuickFoes {
    /// Its hit points are the average of `hp`.
    form: SheetForm,
    muster: Muster,
    /// A number, or dice that are rolled for each foe.
    hp: RwSignal<String>,
    role: RwSignal<Option<Role>>,
    /// The numbers that the form filled in by itself. Any other is the GM's, and stays.
    filled: StoredValue<BTreeMap<Stat, String>>,
    /// The hit points that it had before it became a minion.
    hp_aside: StoredValue<Option<String>>,
    /// The attack that the role last gave it.
    usual: StoredValue<Option<Attack>>,
    /// Whether the bestiary gets one too.
    kept: RwSignal<bool>,
}

impl QuickFoes {
    pub fn new() -> Self {
        let mut draft = SheetDraft::default();
        draft.side = Side::Foe;
        let score = match use_desk().system() {
            System::Scores => (Stat::Con, "10"),
            System::Points => (Stat::WoundsScore, "12"),
        };
        let filled = [(Stat::Level, "1"), (Stat::Initiative, "0"), score];
        filled.iter().for_each(|&(stat, text)| draft.set(Field::Stat(stat), text));
        Self {
            form: SheetForm::of(draft),
            muster: Muster::new(),
            hp: RwSignal::default(),
            role: RwSignal::default(),
            filled: StoredValue::new(filled.map(|(stat, text)| (stat, text.into())).into()),
            hp_aside: StoredValue::default(),
            usual: StoredValue::default(),
            kept: RwSignal::default(),
        }
    }

    pub fn is_changed(self) -> bool {
        self.form.is_changed() || !self.hp.read().is_empty()
    }

    fn set_hp(self, text: String) {
        let average = Expression::parse(&text).map(|hp| hp.average().max(hp.highest().min(1)).to_string());
        self.form.set(Field::Stat(Stat::MaxHp), &average.unwrap_or_default());
        self.hp.set(text);
    }

    /// Dice that are half typed are not wrong yet.
    fn hp_fault(self) -> String {
        match Expression::parse(&self.hp.read()) {
            _ if self.form.typed.read().tries == 0 => String::new(),
            Ok(_) => self.form.fault(Field::Stat(Stat::MaxHp)),
            Err(error) => error.to_string(),
        }
    }

    /// Fills in the usual numbers of the level and role, where both are known.
    fn follow_role(self) {
        let rank = self.form.typed.read_untracked().draft.rank;
        if rank == Rank::Minion {
            self.hp_aside.write_value().get_or_insert(self.hp.get_untracked());
            self.set_hp("1".into());
        } else if let Some(hp) = self.hp_aside.write_value().take() {
            self.set_hp(hp);
        }
        self.form.edit(|draft| {
            draft.counters.retain(|counter| {
                Rank::ALL.iter().all(|rank| rank.action_points().as_ref() != Some(counter))
            });
            draft.counters.extend(rank.action_points());
        });
        let level = number::read(&self.form.text(Field::Stat(Stat::Level)), 1..=99);
        let (Some(role), Ok(level)) = (self.role.get_untracked(), level) else { return };
        for (stat, value) in role.usual_numbers(level, rank) {
            if stat != Stat::MaxHp || rank != Rank::Minion {
                self.fill(stat, value.to_string());
            }
        }
        self.form.set(Field::About, role.label());
        self.follow_attack(role.usual_attack(level, rank));
    }

    fn fill(self, stat: Stat, usual: String) {
        let now =
            if stat == Stat::MaxHp { self.hp.get_untracked() } else { self.form.text(Field::Stat(stat)) };
        if now.trim().is_empty() || self.filled.read_value().get(&stat) == Some(&now) {
            self.filled.write_value().insert(stat, usual.clone());
            if stat == Stat::MaxHp { self.set_hp(usual) } else { self.form.set(Field::Stat(stat), &usual) }
        }
    }

    /// The usual attack takes the place of the last one, unless the GM has changed that or typed their own.
    fn follow_attack(self, usual: Attack) {
        let last = self.usual.get_value();
        self.usual.set_value(Some(usual.clone()));
        self.form.edit(|draft| {
            let attacks = &mut draft.arsenal.attacks;
            match attacks.iter().position(|attack| Some(attack) == last.as_ref()).zip(last) {
                Some((index, last)) => {
                    let gain = usual.bonus() - last.bonus();
                    attacks.splice(index..=index, [usual]);
                    draft.shift_steps(index, gain);
                }
                None if attacks.is_empty() => attacks.push(usual),
                None => {}
            }
        });
    }
}

#[component]
pub fn FoesTab(foes: QuickFoes, on_added: Callback<()>) -> impl IntoView {
    let QuickFoes { form, muster, kept, .. } = foes;
    let bestiary = use_bestiary();
    let add = move || {
        let Some(average) = form.submit() else { return };
        let (Some(count), Ok(hp)) = (muster.count(), Expression::parse(&foes.hp.read())) else { return };
        let mut dice = page::dice();
        let roll = |_| {
            let mut sheet = average.clone();
            sheet.sheet.stats.set(Stat::MaxHp, Some(hp.roll(&mut dice).total().max(1)));
            Batch { count: 1, sheet }
        };
        let batches: Vec<Batch> = (0..count).map(roll).collect();
        if let Some(Err(error)) = kept.get().then(|| bestiary.keep(&[average])) {
            return form.refuse(error);
        }
        muster
            .enlist(&batches, muster.is_hidden())
            .map_or_else(|error| form.refuse(error), |()| on_added.run(()));
    };
    let label = move || match (muster.typed_count(), form.text(Field::Name).trim()) {
        (Ok(count @ 2..), name) if !name.is_empty() => format!("Add {count} × {name}"),
        _ => "Add to roster".into(),
    };
    let (role, score, switch) = match form.system {
        System::Scores => (None, Stat::Con, Some(view! { <NoConstitution form /> })),
        System::Points => (Some(view! { <RoleAndRank foes /> }), Stat::WoundsScore, None),
    };
    view! {
        <Form on_submit=add>
            <div class="lead-fields"><SheetField form field=Field::Name hint="Goblin" /><CountField muster /></div>
            <div class="grid">
                <SheetField form field=Field::Stat(Stat::Level) on:input=move |_| foes.follow_role() />
                {role}
                <TextField
                    label="Hit points"
                    hint="9, or 2d8 for each"
                    value=foes.hp
                    on_input=move |text| foes.set_hp(text)
                    fault=move || foes.hp_fault()
                />
                <StatFields form stats=vec![score, Stat::Initiative, Stat::Ac] />
            </div>
            <div class="row">
                {switch}
                <HiddenSwitch muster />
                <Toggle pressed=kept on_tap=move || *kept.write() ^= true>"Keep in the bestiary"</Toggle>
            </div>
            <Scores form edited=None />
            <ArsenalFields form />
            <Fault reason=form.refusal />
            <Actions><Submit>{label}</Submit></Actions>
        </Form>
    }
}

#[component]
fn RoleAndRank(foes: QuickFoes) -> impl IntoView {
    let choose_role = move |key: String| {
        foes.role.set(Role::from_key(&key));
        foes.follow_role();
    };
    let choose_rank = move |rank: Rank| {
        foes.form.typed.write().draft.rank = rank;
        foes.follow_role();
    };
    view! {
        <Select
            label="Role"
            choices=[vec![Choice::new("", "None")], Choice::of_words(Role::ALL)].concat()
            chosen=move || foes.role.get().map_or("", Word::key).to_owned()
            on_choose=choose_role
        />
        <SelectWord<Rank> label="Rank" chosen=move || foes.form.typed.read().draft.rank on_choose=choose_rank />
    }
}
