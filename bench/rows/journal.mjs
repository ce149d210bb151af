// @ts-check
// A journal of 50,000 entries: reading, correcting, backing up, restoring and merging it.

import { backupText } from "../campaigns.mjs";
import { button, chooseBackup, field, fill, link, openMenu } from "../gestures.mjs";
import { tap, typical, watchFill, watchTap } from "../gestures.mjs";
import { throttle } from "../rig.mjs";

const LONG = { entries: 50_000 };
/** @type {Sight} */
const FOUND = [".journal .status:empty"];

/** @param {import("../rig.mjs").Rig} rig */
async function openJournal(rig) {
  const page = await rig.withCampaigns(LONG);
  await tap(link(page, "Journal"), FOUND);
  await throttle(page);
  return page;
}

/** @type {Scene} */
async function reading(rig) {
  const page = await openJournal(rig);
  const [search, list] = [field(page, "Search"), page.locator(".filters select")];
  const words = await fill(search, "wound", FOUND);
  await fill(search, "", FOUND);
  const someone = await list.locator("option").nth(1).getAttribute("value");
  const creature = await fill(list, someone ?? "", FOUND);
  await fill(list, "", FOUND);
  const { took, stall } = await watchFill(search, "tarrasque", [".journal .status", "No entry"]);
  return { words, creature, all: took, stall };
}

/** @type {Scene} */
async function correcting(rig) {
  const page = await openJournal(rig);
  // Sixteen pages of thirty, and twenty more.
  const older = await typical(() => tap(button(page, "Older ›"), FOUND), 16);
  return {
    older,
    open: await tap(page.locator(".passages button").nth(20), ["dialog[open] form"]),
    preview: await tap(button(page, "Strike this entry"), ["dialog [type=submit]:enabled"]),
    confirm: await tap(button(page, "Confirm"), ["dialog:not([open])"]),
  };
}

/**
 * Every entry is read and replayed. The changed hero leaves after a while, and the rest come out alike.
 * @type {Scene}
 */
async function correctingTheFirst(rig) {
  const page = await rig.withCampaigns(LONG);
  await tap(link(page, "Journal"), FOUND);
  await fill(field(page, "Search"), "joined marit", FOUND);
  await tap(button(page, "Correct entry 1"), ["dialog[open] form"]);
  await throttle(page);
  const preview = await watchFill(field(page, "Level").first(), "4", ["dialog .outcome .stack"]);
  const confirm = await watchTap(button(page, "Confirm"), ["dialog:not([open])"]);
  return { took: preview.took + confirm.took, stall: Math.max(preview.stall, confirm.stall) };
}

/** @type {Scene} */
async function backingUp(rig) {
  const page = await rig.withCampaigns(LONG);
  await throttle(page);
  await openMenu(page);
  return watchTap(button(page, "Back up"), ["dialog", "Last backup"]);
}

/** @type {Scene} */
async function restoring(rig) {
  const page = await rig.withSample();
  await throttle(page);
  const read = await chooseBackup(page, backupText(LONG), ["dialog .outcome"]);
  const taken = await watchTap(button(page, "Restore"), [".title", "The Long Road"]);
  return { took: read.took + taken.took, stall: Math.max(read.stall, taken.stall) };
}

/**
 * Each copy has been played on for 200 entries.
 * @type {Scene}
 */
async function merging(rig) {
  const page = await rig.withCampaigns({ ...LONG, apart: 2 });
  await throttle(page);
  const file = backupText({ ...LONG, apart: 3 });
  const read = await chooseBackup(page, file, ["dialog .primary", "Merge"]);
  const taken = await watchTap(button(page, "Merge"), [".notice", "is merged"]);
  return { took: read.took + taken.took, stall: Math.max(read.stall, taken.stall) };
}

/** @type {[id: string, title: string, figure: Figure, budget?: number][]} */
const ROWS = [
  ["journal-words", "Filtering 50,000 entries by a word", [reading, "words"], 100],
  ["journal-creature", "Filtering them by a creature", [reading, "creature"], 100],
  ["journal-all", "Searching all of them, for a word that none has", [reading, "all"], 1000],
  ["journal-all-stall", "The longest wait for a frame in that search", [reading, "stall"], 100],
  ["correct-older", "Turning a page of the journal", [correcting, "older"]],
  ["correct-open", "A correction 500 entries back: opening it", [correcting, "open"], 100],
  ["correct-preview", "A correction 500 entries back: its preview", [correcting, "preview"], 100],
  ["correct-confirm", "A correction 500 entries back: confirming", [correcting, "confirm"], 100],
  ["correct-first", "Correcting the first of 50,000 entries", [correctingTheFirst, "took"]],
  [
    "correct-first-stall",
    "The longest wait for a frame in that correction",
    [correctingTheFirst, "stall"],
    100,
  ],
  ["backup", "A backup of 50,000 entries", [backingUp, "took"], 2000],
  ["backup-stall", "The longest wait for a frame in that backup", [backingUp, "stall"], 100],
  ["restore", "Restoring 50,000 entries", [restoring, "took"], 2000],
  ["restore-stall", "The longest wait for a frame in that restore", [restoring, "stall"], 100],
  ["merge", "Merging 50,000 entries, 200 played apart on each side", [merging, "took"], 2000],
  ["merge-stall", "The longest wait for a frame in that merge", [merging, "stall"], 100],
];

/** @type {Row[]} */
export const rows = ROWS.map(([id, title, figure, budget]) => ({ id, title, figure, budget }));
