//! Editing or striking a past entry, with all that it changes in view before it is confirmed.

mod replayed;

use crate::campaign::{
    Action, Control, Correction, CorrectionForm, FormField, Lost, Revised, State, differences, wording,
};
use crate::save::Passage;
use crate::ui::kit::*;
use crate::ui::state::{use_desk, use_dialogs};
use leptos::prelude::*;
use replayed::{Replayed, replayed};

/// The most entries that are named as left out.
const NAMED: usize = 50;

#[component]
pub fn Correct(passage: Passage) -> impl IntoView {
    let Passage { number, entry, lines, fate, .. } = passage;
    let before = use_desk().read(|book| book.state_at(number.min(book.cursor())));
    let form = match before {
        Ok(before) => {
            let (form, stamp) = (CorrectionForm::new(before, &entry), entry.stamp());
            let strike = Correction { entry: number, action: None, stamp };
            view! { <Editor form strike was_struck=fate.is_struck() /> }.into_any()
        }
        Err(error) => view! { <Fault reason=error.to_string() /> }.into_any(),
    };
    view! {
        <DialogFrame title=format!("Correct entry {number}")>
            <div class="stack correction">
                <section class="soft as-played" aria-label="The entry" tabindex="0">{lines.join(" ")}</section>
                {form}
            </div>
        </DialogFrame>
    }
}

/// `strike` is the correction that would strike the entry.
#[component]
fn Editor(form: CorrectionForm, strike: Correction, was_struck: bool) -> impl IntoView {
    let (desk, dialogs) = (use_desk(), use_dialogs());
    let (form, striking, fault) =
        (RwSignal::new(form), RwSignal::new(was_struck), RwSignal::new(String::new()));
    let correction = Memo::new(move |_| match striking.get() {
        true => (!was_struck).then(|| strike.clone()),
        false => {
            let action = form.read().action().ok().filter(|_| was_struck || form.read().is_edited());
            action.map(|action| Correction { action: Some(action), ..strike.clone() })
        }
    });
    let revised = replayed(correction);
    dialogs.guard_unsaved(move || form.read().is_edited());
    let confirm =
        move || match correction.get().map(|correction| desk.act(Action::Correct(correction.into()))) {
            Some(Ok(())) => dialogs.close(),
            Some(Err(error)) => fault.set(error.to_string()),
            None => {}
        };
    let outcome = move || {
        match revised.get() {
        Replayed::Done(revised, correction) => {
            view! { <Changes now=desk.now() revised=*revised correction=*correction /> }.into_any()
        }
        Replayed::Refused(reason) => view! { <Fault reason /> }.into_any(),
        Replayed::UnderWay => {
            view! { <div class="row" role="status"><progress aria-label="Replaying"></progress>"Playing the journal again…"</div> }
                .into_any()
        }
        Replayed::Nothing => {
            let words = move || match striking.get() {
                true => "This entry is struck. Put it back to see what follows.",
                false => "Change something above, or strike the entry, to see what follows.",
            };
            view! { <p class="soft">{words}</p> }.into_any()
        }
    }
    };
    view! {
        <Form on_submit=confirm>
            <Show when=move || !striking.get()><Scope><Fields form /></Scope></Show>
            // It stays in view with Confirm, however many fields there are.
            <div class="verdict">
                <section class="outcome" aria-label="What changes" tabindex="0">{outcome}</section>
                <Fault reason=fault />
                <div class="row">
                    <Toggle pressed=move || striking.get() != was_struck on_tap=move || striking.update(|on| *on ^= true)>
                        {if was_struck { "Put this entry back" } else { "Strike this entry" }}
                    </Toggle>
                    <Submit disabled=move || !matches!(*revised.read(), Replayed::Done(..))>"Confirm"</Submit>
                </div>
            </div>
        </Form>
    }
}

/// Which fields a form has never changes, only what they hold.
#[component]
fn Fields(form: RwSignal<CorrectionForm>) -> impl IntoView {
    let fields = Memo::new(move |_| form.read().fields());
    let all: Vec<(usize, FormField)> = fields.get_untracked().into_iter().enumerate().collect();
    let group = |run: &[(usize, FormField)]| {
        let name = run.first().map(|(_, field)| field.group.clone()).filter(|name| !name.is_empty());
        let draw = |switches: bool| {
            let chosen =
                run.iter().filter(|(_, field)| matches!(field.control, Control::Switch { .. }) == switches);
            let one = |(index, field): (usize, FormField)| {
                let control = Memo::new(move |_| fields.read().get(index).map(|field| field.control.clone()));
                view! { <Field form field control /> }
            };
            chosen.cloned().map(one).collect_view()
        };
        view! {
            <div class="stack" role=name.as_ref().map(|_| "group") aria-label=name.clone()>
                {name.clone().map(|name| view! { <h3>{name}</h3> })}
                <div class="grid blanks">{draw(false)}</div>
                <div class="row">{draw(true)}</div>
            </div>
        }
    };
    all.chunk_by(|a, b| a.1.group == b.1.group).map(group).collect_view()
}

#[component]
fn Field(form: RwSignal<CorrectionForm>, field: FormField, control: Memo<Option<Control>>) -> impl IntoView {
    let FormField { key, label, .. } = field;
    let set = Callback::new(move |text: String| form.write().set(&key, text));
    let value = move || match control.get() {
        Some(Control::Number { text, .. } | Control::Text(text) | Control::Choice { chosen: text, .. }) => {
            text
        }
        Some(Control::Switch { flipped, .. }) => flipped,
        None => String::new(),
    };
    match field.control {
        Control::Number { blank, .. } => {
            let fault = move || match control.get() {
                Some(Control::Number { error: Some(error), .. }) => error.to_string(),
                _ => String::new(),
            };
            view! { <TextField label value on_input=set holds=Holds::Signed hint=blank.unwrap_or_default() fault /> }.into_any()
        }
        Control::Text(_) => view! { <TextField label value on_input=set /> }.into_any(),
        Control::Choice { options, .. } => {
            let choices: Vec<Choice> =
                options.into_iter().map(|(key, label)| Choice { key, label }).collect();
            view! { <Select label choices chosen=value on_choose=set /> }.into_any()
        }
        Control::Switch { .. } => {
            let pressed = move || matches!(*control.read(), Some(Control::Switch { on: true, .. }));
            view! { <Toggle pressed on_tap=move || set.run(value())>{label}</Toggle> }.into_any()
        }
    }
}

#[component]
fn Changes(now: State, revised: Revised, correction: Correction) -> impl IntoView {
    let Revised { rewrite, lost } = revised;
    let lines =
        correction.action.map(|action| wording::lines(&action, &rewrite.outcome, &rewrite.state.rules));
    let rows: Vec<Vec<String>> = differences(&now, &rewrite.state).into_iter().map(Vec::from).collect();
    let since = match rows.is_empty() {
        true if now == rewrite.state => {
            view! { <p class="soft">"The present comes out the same."</p> }.into_any()
        }
        true => view! { <p class="soft">"No number on the roster changes."</p> }.into_any(),
        false => {
            view! { <DataTable headings=["What", "Now", "Once corrected"].map(String::from).into() rows /> }
                .into_any()
        }
    };
    let warning = |Lost { entry, wholly, reasons }| {
        let what = entry.lines(&now.rules).into_iter().next().unwrap_or_default();
        let why: Vec<String> = reasons.iter().map(ToString::to_string).collect();
        let subject = if wholly { "Entry" } else { "Part of entry" };
        format!(
            "{subject} {} can no longer happen, and will be left out. “{what}” {}",
            entry.number,
            why.join(" ")
        )
    };
    let unnamed = (lost.len() > NAMED)
        .then(|| format!("In all, {} entries will be left out, wholly or in part.", lost.len()));
    view! {
        <div class="stack">
            {lost.into_iter().take(NAMED).map(warning).chain(unnamed).map(|words| view! { <p class="warn">{words}</p> }).collect_view()}
            <Paragraphs lines=lines.unwrap_or_default() />
            {since}
        </div>
    }
}
