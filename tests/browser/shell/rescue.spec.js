import { readFileSync } from "node:fs";
import { expect, openShell, test } from "../fixtures.js";

test("the rescue screen shows the first fault as text, and hands over both stores", async ({
  page,
  site,
}) => {
  await openShell(page, site);
  await page.evaluate(async () => {
    localStorage.setItem("woundbook:head:a", "garbled");
    localStorage.setItem("neighbour", "not ours");
    await woundbook.mirror.write([["woundbook:head:a", "whole"]]);
    woundbook.rescue("<b>Ædel</b> fell");
    woundbook.rescue("a later fault");
  });
  await expect(page.getByRole("alert")).toHaveText("<b>Ædel</b> fell");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the raw save" }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual({
    localStorage: { "woundbook:head:a": "garbled" },
    mirror: { "woundbook:head:a": "whole" },
  });
});

test("a missing wasm is reported, and Reload tries again", async ({ page, site }) => {
  const [path, wasm] = [...site.build].find(([name]) => /^app-.*\.wasm$/.test(name));
  site.remove(path);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/could not be loaded.*404/);

  site.put(path, wasm);
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("button", { name: "Try Wound Scores" })).toBeVisible();
});
