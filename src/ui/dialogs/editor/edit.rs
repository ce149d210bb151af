//! Editing the sheet of a creature on the roster.

use super::{SheetFields, SheetForm};
use crate::campaign::Action;
use crate::rules::{CreatureId, Deed};
use crate::save::SheetWithTexts;
use crate::ui::dialogs::subject::subject;
use crate::ui::kit::*;
use crate::ui::state::{DeskError, use_desk, use_dialogs};
use leptos::prelude::*;

#[derive(Debug, thiserror::Error)]
enum Unsaved {
    #[error("Another tab has changed the same thing meanwhile. Save again to put yours in its place.")]
    Clash,
    #[error(transparent)]
    Desk(#[from] DeskError),
}

#[component]
pub fn Edit(id: CreatureId) -> impl IntoView {
    let (desk, dialogs) = (use_desk(), use_dialogs());
    let edited = subject(id)?.creature.clone();
    let shown = desk.read(|book| Ok(book.for_editing(&edited.sheet))).ok()?;
    let form = SheetForm::of(shown.draft(desk.system()));
    dialogs.guard_unsaved(move || form.is_changed());

    // What the form has changed goes onto the sheet as it is by now, so that another tab's edit stands.
    let (old, warned) = (edited.sheet.clone(), StoredValue::new(false));
    let store = move |saved: SheetWithTexts| -> Result<(), Unsaved> {
        let sheet = desk.now().member(id).map_or(&old, |member| &member.creature.sheet).clone();
        let now = desk.read(|book| Ok(book.for_editing(&sheet)))?;
        let mut both = now.clone();
        if both.take_changes(&shown, &saved) && !warned.get_value() {
            warned.set_value(true);
            return Err(Unsaved::Clash);
        }
        let changes = sheet.changes_to(&desk.read(|book| Ok(book.edited(&sheet, &now, &both)))?);
        if !changes.is_empty() {
            desk.act(Action::deed(id, Deed::Edit(changes)))?;
        }
        Ok(())
    };
    let save = move || match form.submit().map(&store) {
        Some(Ok(())) => dialogs.close(),
        Some(Err(error)) => form.refuse(error),
        None => {}
    };
    let title = format!("Edit {}", edited.sheet.name);
    Some(view! {
        <DialogFrame title>
            <Form on_submit=save>
                <SheetFields form edited />
                <Actions><Submit>"Save"</Submit></Actions>
            </Form>
        </DialogFrame>
    })
}
