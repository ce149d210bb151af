//! A long list in which a change redraws only the rows that it changes.

use leptos::prelude::*;
use std::collections::BTreeMap;
use std::hash::Hash;

/// Each row has a signal of its own. That is counted by reference, so it lasts for as long as anything reads it.
pub type Rows<K, T> = RwSignal<Vec<(K, ArcRwSignal<T>)>>;

/// Keeps rows true to `source`, which gives each row's key and value.
pub fn follow_rows<K, T>(source: impl Fn() -> Vec<(K, T)> + Copy + 'static) -> Rows<K, T>
where
    K: Copy + Ord + Send + Sync + 'static,
    T: PartialEq + Send + Sync + 'static,
{
    let rows = Rows::<K, T>::default();
    let follow = move || {
        let old = rows.get_untracked();
        let places: BTreeMap<K, usize> = old.iter().map(|(key, _)| *key).zip(0..).collect();
        let renew = |(key, value): (K, T)| {
            let Some((_, signal)) = places.get(&key).and_then(|&place| old.get(place)) else {
                return (key, ArcRwSignal::new(value));
            };
            if *signal.read_untracked() != value {
                signal.set(value);
            }
            (key, signal.clone())
        };
        let new: Vec<_> = source().into_iter().map(renew).collect();
        if !new.iter().map(|(key, _)| key).eq(old.iter().map(|(key, _)| key)) {
            rows.set(new);
        }
    };
    untrack(follow);
    Effect::new(follow);
    rows
}

#[component]
pub fn EachRow<K, T, V>(
    rows: Rows<K, T>,
    draw: impl Fn(T) -> V + Copy + Send + Sync + 'static,
) -> impl IntoView
where
    K: Copy + Eq + Hash + Send + Sync + 'static,
    T: Clone + Send + Sync + 'static,
    V: IntoView + 'static,
{
    view! { <For each=move || rows.get() key=|(key, _)| *key children=move |(_, row)| move || draw(row.get()) /> }
}
