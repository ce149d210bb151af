//! Asking the worker for pages, and drawing them.

use crate::browser::job::Job;
use crate::browser::worker;
use crate::campaign::State;
use crate::exchange::paper::{Part, Shape};
use crate::rules::{Body, HouseRules, Word, scores};
use crate::ui::kit::*;
use crate::ui::table::body_map;
use std::sync::Arc;

/// The last pages stay in view while the next are on their way.
#[derive(Clone, Default)]
pub struct Answer {
    /// Counts the requests, so that a late answer is dropped.
    asked: u32,
    pub waiting: bool,
    /// A campaign, and a page for each on its roster. A page beyond those is the rules'.
    pub pages: Option<Arc<(State, Vec<Part>)>>,
    pub failure: String,
}

/// `state` is the one that the job is about. A job that is given none finds one, and answers with it first.
pub fn ask(answer: RwSignal<Answer>, job: &Job, state: Option<State>) {
    let asked = answer.with_untracked(|answer| answer.asked) + 1;
    answer.update(|answer| (answer.asked, answer.waiting) = (asked, true));
    let take = move |reply: Result<String, String>| {
        if answer.try_with_untracked(|answer| answer.asked) != Some(asked) {
            return;
        }
        let pages = reply.as_ref().ok().and_then(|text| {
            let mut lines = text.lines();
            let state = state.clone().or_else(|| serde_json::from_str(lines.next()?).ok())?;
            Some(Arc::new((state, serde_json::from_str(lines.next()?).ok()?)))
        });
        answer.set(Answer { asked, waiting: false, pages, failure: reply.err().unwrap_or_default() });
    };
    worker::ask(job, None, Box::new(take));
}

pub fn preview(answer: &Answer) -> El {
    let Some((state, pages)) = answer.pages.as_deref() else { return refusal(&answer.failure) };
    let page = |(index, part): (usize, &Part)| {
        let figure = || match (state.roster.get(index).map(|member| &member.creature.body), &*state.rules) {
            (Some(Body::Scores(body)), HouseRules::Scores(rules)) => body_map(body, rules, None),
            // Wound Points has no locations, so its figure is blank, for the player to draw on.
            _ => body_map(&scores::Body::default(), &scores::Rules::default(), None),
        };
        el("article", "paper").child(draw(part, &figure))
    };
    div("").children(pages.iter().enumerate().map(page))
}

fn draw(Part(shape, class, words, parts): &Part, figure: &dyn Fn() -> El) -> El {
    match shape {
        Shape::BodyMap => figure().class(class),
        _ => el(shape.key(), class)
            .children((!words.is_empty()).then(|| text(words)))
            .children(parts.iter().map(|part| draw(part, figure))),
    }
}
