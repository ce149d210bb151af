// @ts-check
// The results as a Markdown table.

import { median } from "./gestures.mjs";

/** @param {number} value */
const rounded = (value) =>
  value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });

/**
 * @param {Row} row
 * @param {(figure: Figure) => number[]} samples
 */
function cells({ id, title, figure, against, budget, unit = "ms" }, samples) {
  const values = samples(figure);
  const base = against && median(samples(against));
  const judged = median(values) / (base ?? 1);
  const over = budget !== undefined && judged > budget;
  const failed = Number.isNaN(judged) && "failed";
  return [
    id,
    title,
    `${rounded(median(values))} ${unit}`,
    `${rounded(Math.min(...values))}–${rounded(Math.max(...values))}`,
    base === undefined ? "" : `${judged.toFixed(2)}× ${rounded(base)}`,
    budget === undefined ? "" : `${budget}${against ? "×" : ` ${unit}`}`,
    failed || (over ? "over" : ""),
  ];
}

/**
 * @param {Row[]} rows
 * @param {(figure: Figure) => number[]} samples
 */
export function report(rows, samples) {
  const head = ["Row", "What", "Median", "Range", "Ratio", "Budget", ""];
  const body = rows.map((row) => cells(row, samples));
  const widths = head.map((_, at) =>
    Math.max(...[head, ...body].map((r) => r[at]?.length ?? 0), 3),
  );
  const lines = [head, widths.map((width) => "-".repeat(width)), ...body];
  return lines
    .map((line) => `| ${line.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`)
    .join("\n");
}
