//! Parts a page into blocks, each of which ends where the next starts, and has its layout read each.

use super::fields::{self, Fields};
use super::labels::Label;
use super::page::Page;
use super::token::{Run, Token};
use super::{fourth, heading, labelled, loose, numbers, paragraph, summary, table};
use crate::exchange::{Haul, ImportError, Reading};
use crate::rules::{Field, Stat, System};
use std::ops::Range;

/// Where a layout found a block. Both are lines of the page.
#[derive(Clone, Copy)]
pub struct Start {
    /// The first line, which is the name's if it has one.
    pub top: usize,
    /// The line by which it was recognised.
    pub anchor: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Table,
    Summary,
    Fourth,
    Paragraph,
    Labelled,
    Loose(System),
}

struct Block {
    layout: Layout,
    lines: Range<usize>,
    anchor: usize,
}

/// The starts that the layouts know, in order. Of two on one line, the stricter layout has it.
fn known_starts(page: &Page) -> Vec<(Start, Layout)> {
    let found = [
        (table::find(page), Layout::Table),
        (summary::find(page), Layout::Summary),
        (fourth::find(page), Layout::Fourth),
        (paragraph::find(page), Layout::Paragraph),
        (labelled::find(page), Layout::Labelled),
    ];
    let mut starts: Vec<_> = found
        .into_iter()
        .flat_map(|(starts, layout)| starts.into_iter().map(move |start| (start, layout)))
        .collect();
    for (_, layout) in
        starts.iter_mut().filter(|(start, layout)| *layout == Layout::Table && table::is_typed(page, *start))
    {
        *layout = Layout::Loose(System::Scores);
    }
    starts.sort_by_key(|(start, _)| start.anchor);
    starts.dedup_by_key(|(start, _)| start.anchor);
    starts
}

/// Whether what starts here is only more of the creature above: its rage, or a row that another layout knows.
fn is_more(page: &Page, (Start { top, anchor }, layout): (Start, Layout), above: Start) -> bool {
    let headed = (top.max(above.anchor + 1)..=anchor)
        .map(|line| page.line(line))
        .any(|line| heading::rating_at(line).is_some_and(|at| at > 0) || heading::typed_size(line).is_some());
    let name = heading::name_on(page, top);
    let is_named = !name.is_empty() && !heading::opens_variation(name) && !heading::opens_ability(name);
    let may_be_more = !matches!(layout, Layout::Table | Layout::Summary | Layout::Fourth);
    let has_own_name =
        is_named && (top == anchor || heading::is_title(page, top) || page.line(top).has(&[":", ";"]));
    let is_within = || anchor < Fields::of(page, above.top..anchor + 1, above.anchor).end;
    // A start that has borrowed the heading above is left to `loose`, which goes by what lies below those numbers.
    let borrows = top <= above.anchor && (layout == Layout::Labelled || (!headed && is_within()));
    borrows || (may_be_more && !headed && !has_own_name)
}

fn blocks(page: &Page, starts: Vec<(Start, Layout)>) -> Vec<Block> {
    let mut kept: Vec<(Start, Layout)> = Vec::new();
    for start in starts {
        if !kept.last().is_some_and(|&(above, _)| is_more(page, start, above)) {
            kept.push(start);
        }
    }
    let (mut blocks, mut floor) = (Vec::new(), 0);
    for (place, &(Start { top, anchor }, layout)) in kept.iter().enumerate() {
        let end = kept.get(place + 1).map_or(page.len(), |(next, _)| next.top.max(anchor + 1));
        blocks.push(Block { layout, lines: top.max(floor)..end, anchor });
        floor = end;
    }
    blocks
}

/// All the blocks: those of the layouts, and any typed freely in what lies between their numbers.
fn all_blocks(page: &Page) -> Vec<Block> {
    let known = blocks(page, known_starts(page));
    let loose = |floor: usize, lines: Range<usize>| {
        loose::find(page, floor, lines).into_iter().map(|(start, system)| (start, Layout::Loose(system)))
    };
    let mut starts: Vec<_> =
        loose(0, 0..known.first().map_or(page.len(), |first| first.lines.start)).collect();
    for Block { layout, lines, anchor } in known {
        starts.push((Start { top: lines.start, anchor }, layout));
        starts.extend(loose(anchor + 1, Fields::of(page, lines.clone(), anchor).end..lines.end));
    }
    blocks(page, starts)
}

pub fn read(page: &Page) -> Result<Haul, ImportError> {
    let (blocks, mut haul) = (all_blocks(page), Haul::default());
    let pass_over = |haul: &mut Haul, mut lines: Range<usize>| {
        // A heading that the name below repeats has lost nothing.
        lines.end -= usize::from(!lines.is_empty() && heading::is_repeated_below(page, lines.end - 1));
        if let Some(first) = lines.clone().find(|&line| page.text(line).contains(char::is_alphanumeric)) {
            haul.pass_over(page.numbers(first..lines.end), page.text(first));
        }
    };
    pass_over(&mut haul, 0..blocks.first().map_or(page.len(), |first| first.lines.start));
    for Block { layout, lines, anchor } in blocks {
        let readings = match layout {
            Layout::Table => table::read(page, lines.clone()),
            Layout::Summary => summary::read(page, lines.clone(), anchor),
            Layout::Fourth => fourth::read(page, lines.clone(), anchor),
            Layout::Paragraph => paragraph::read(page, lines.clone(), anchor),
            Layout::Labelled => labelled::read(page, lines.clone(), anchor),
            Layout::Loose(system) => loose::read(page, lines.clone(), anchor, system),
        }?;
        match readings.as_slice() {
            [alone] => name_other_numbers(&mut haul, page, anchor..lines.end, alone),
            _ => table::left_over(page, lines).into_iter().for_each(|lines| pass_over(&mut haul, lines)),
        }
        haul.add(readings)?;
    }
    Ok(haul)
}

/// Names the lines of a block that give other hit points than its creature's: a rage's, or those of a creature
/// in a layout that is not read.
fn name_other_numbers(haul: &mut Haul, page: &Page, lines: Range<usize>, reading: &Reading) {
    let Ok(own) = reading.draft.get(Field::Stat(Stat::MaxHp)).parse::<i32>() else { return };
    let has_others = |line: &[Token]| {
        line.has(&["hp", "hd", "hit"])
            && fields::split(line).iter().any(|field| {
                let points = match field.label {
                    Label::Stat(Stat::MaxHp) => Some(numbers::hit_points(field.value)),
                    Label::HitDice => numbers::average_hit_points(field.value),
                    _ => None,
                };
                points.is_some_and(|points| points.is_ok_and(|points| points != own))
            })
    };
    for line in lines.filter(|&line| has_others(page.line(line))) {
        haul.keep_as_text(page.number(line), page.text(line), reading.draft.get(Field::Name));
    }
}
