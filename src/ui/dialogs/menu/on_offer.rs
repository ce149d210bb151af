//! What a backup or a damaged save holds, and taking in what the GM chooses of it.

use super::arrivals::{self, Clashes};
use super::offer::{OfferCard, Way};
use crate::browser::{page, shell};
use crate::rules::{System, Word};
use crate::save::{Bestiary, Choices, Offer, Offers, Restoration, SaveError};
use crate::ui::kit::*;
use crate::ui::state::{Desk, Dialog, Dialogs, Notice, Notices, use_desk, use_dialogs, use_notices};
use leptos::prelude::*;
use std::sync::Arc;

/// A campaign, and what to do with it. With none, only the bestiary is taken in.
type Chosen = Option<(Arc<Offer>, Way)>;

#[derive(Clone, Copy)]
struct Taking {
    desk: Desk,
    dialogs: Dialogs,
    notices: Notices,
    offers: StoredValue<Offers>,
    with_bestiary: RwSignal<bool>,
    choices: RwSignal<Choices>,
    /// Whether a long journal is being stored.
    is_storing: RwSignal<bool>,
    failure: RwSignal<Option<SaveError>>,
}

impl Taking {
    fn start(self, chosen: Chosen) {
        if !self.is_storing.get_untracked() {
            leptos::task::spawn_local(self.take(chosen));
        }
    }

    async fn take(self, chosen: Chosen) {
        let vault = self.desk.vault();
        if let Some((offer, Way::Beside | Way::Replacing(_))) = &chosen {
            for step in offer.store_pages(&vault) {
                if let Err(error) = step {
                    return self.fail(error);
                }
                refresh(self.is_storing, true);
                page::pause(0).await;
                if self.is_storing.is_disposed() {
                    offer.abandon(&vault);
                    return self
                        .notices
                        .tell(Notice::passing("The restore was stopped. Nothing was changed."));
                }
            }
        }
        let unreadable = match self.store(&chosen) {
            Ok(unreadable) => unreadable,
            Err(error) => return self.fail(error),
        };
        let mut rest = self.offers.read_value().campaigns.clone();
        rest.retain(|other| chosen.as_ref().is_none_or(|(offer, _)| offer.id != other.id));
        // Storing a long campaign and opening it are too much for one frame.
        if self.is_storing.get_untracked() {
            page::pause(0).await;
        }
        self.finish(chosen, &unreadable, rest);
    }

    fn store(self, chosen: &Chosen) -> Result<Vec<System>, SaveError> {
        let (vault, offers, choices) =
            (self.desk.vault(), self.offers.read_value(), &self.choices.get_untracked());
        let with_bestiary = self.with_bestiary.get_untracked() || chosen.is_none();
        let bestiaries = if with_bestiary { &offers.bestiaries[..] } else { &[] };
        let restore = |campaign, replacing| {
            Restoration { campaign, replacing, bestiaries, choices }.carry_out(&vault, page::now())
        };
        match chosen {
            Some((_, Way::Merging(merge))) => merge.carry_out(&vault, bestiaries, choices),
            Some((offer, Way::Replacing(id))) => restore(Some(offer), Some(id)),
            Some((offer, Way::Beside)) => restore(Some(offer), None),
            None => restore(None, None),
        }
    }

    fn fail(self, error: SaveError) {
        // The campaigns are weighed again, if any has changed.
        self.desk.shelf_changed();
        refresh(self.is_storing, false);
        self.failure.set(Some(error));
    }

    /// `unreadable` are the editions whose bestiary here could not take anything in, and `rest` the backup's other campaigns.
    fn finish(self, chosen: Chosen, unreadable: &[System], rest: Vec<Arc<Offer>>) {
        let Self { desk, dialogs, notices, .. } = self;
        dialogs.close();
        match chosen {
            Some((_, Way::Merging(merge))) if merge.has_news() => {
                desk.switch_to(&merge.id);
                desk.announce();
                notices.tell(Notice::passing("The campaign is merged. One Undo takes that back."));
            }
            Some((offer, Way::Beside | Way::Replacing(_))) => desk.switch_to(&offer.id),
            _ if unreadable.is_empty() => notices.tell(Notice::passing("The bestiary is restored.")),
            _ => {}
        }
        for system in unreadable.iter().map(|system| system.key()) {
            let words =
                format!("The {system} bestiary was not restored, because the one here cannot be read.");
            notices.tell(Notice::lasting(words));
        }
        desk.shelf_changed();
        shell::persist();
        if !rest.is_empty() {
            dialogs.open(Dialog::RestoreMore(rest));
        }
    }
}

#[component]
pub fn OnOffer(offers: Offers) -> impl IntoView {
    let (desk, campaigns) = (use_desk(), offers.campaigns.clone());
    let foes: usize = offers.bestiaries.iter().map(|bestiary| bestiary.beasts.len()).sum();
    let encounters: usize = offers.bestiaries.iter().map(|bestiary| bestiary.prepared.len()).sum();
    let has_campaigns = !campaigns.is_empty();
    let has_bestiary = !offers.bestiaries.iter().all(Bestiary::is_empty);
    let taking = Taking {
        desk,
        dialogs: use_dialogs(),
        notices: use_notices(),
        offers: StoredValue::new(offers),
        with_bestiary: RwSignal::new(true),
        choices: RwSignal::default(),
        is_storing: RwSignal::default(),
        failure: RwSignal::default(),
    };
    let Taking { offers, with_bestiary, choices, is_storing, failure, .. } = taking;
    let stored = Memo::new(move |_| (desk.shelf.track(), desk.vault().fingerprint()));
    let arrival = Memo::new(move |_| {
        stored.track();
        arrivals::foresee(&desk.vault(), &offers.read_value().bestiaries)
    });
    let with_foes = move || with_bestiary.get() && !arrival.read().is_empty();
    let card = |offer: Arc<Offer>| {
        view! { <OfferCard offer=offer.clone() with_foes on_choose=move |way| taking.start(Some((offer.clone(), way))) /> }
    };
    let bestiary = has_bestiary.then(|| {
        let holds = format!("It holds {} for the bestiary. ", arrivals::contents_in_words(encounters, foes));
        let flip = move || with_bestiary.update(|with| *with ^= true);
        view! {
            <p class="soft">{holds}{move || arrivals::in_words(&arrival.read())}</p>
            <div class="row">
                {has_campaigns.then(|| view! { <Toggle pressed=with_bestiary on_tap=flip>"With the bestiary"</Toggle> })}
                <Button class=if has_campaigns { "" } else { "primary" } on_tap=move || taking.start(None)>
                    {if has_campaigns { "Only the bestiary" } else { "Restore the bestiary" }}
                </Button>
            </div>
        }
    });
    view! {
        {move || failure.get().map(|error| view! { <Failure error /> })}
        <Show when=move || with_bestiary.get() && !arrival.read().clashes.is_empty()>
            <Scope><Clashes arrival choices /></Scope>
        </Show>
        {campaigns.into_iter().map(card).collect_view()}
        {bestiary}
        <Show when=move || is_storing.get()>
            <div class="row" role="status"><progress aria-label="Restoring"></progress>"Restoring…"</div>
        </Show>
        {(!has_campaigns && !has_bestiary).then(|| view! { <p>"There is nothing in it to restore."</p> })}
    }
}

#[component]
fn Failure(error: SaveError) -> impl IntoView {
    let dialogs = use_dialogs();
    page::reveal_soon("dialog .not-restored");
    let make_room = (error == SaveError::NoRoom)
        .then(|| view! { <Button on_tap=move || dialogs.open(Dialog::Storage)>"Make room"</Button> });
    view! { <div class="notice warning not-restored" role="alert"><p class="grow">{format!("{error} Nothing was changed.")}</p>{make_room}</div> }
}
