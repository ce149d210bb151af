import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { startServer } from "../server.js";
import { ENGINES, eventually, openBrowser } from "./webdriver.js";

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name}: a blow, a reload, an offline start and the worker`, async (context) => {
    const site = await startServer();
    context.after(() => site.stop());
    const browser = await openBrowser(engine);
    context.after(() => browser.close());
    const tap = async (...names) => {
      for (const words of names)
        await browser.click(`//*[self::button or self::a][normalize-space(text()[1])="${words}"]`);
    };
    const shows = (pattern) =>
      eventually(async () => assert.match(await browser.run("app.textContent"), pattern));
    const picture = async (screen) => {
      mkdirSync("test-results", { recursive: true });
      writeFileSync(
        `test-results/${name}-${screen}.png`,
        await browser.call("GET", "/screenshot"),
        "base64",
      );
    };

    await browser.call("POST", "/window/rect", { width: 1180, height: 900 });
    await browser.call("POST", "/url", { url: site.url });
    await tap("Try Wound Scores");
    await browser.click('//button[.//b="Brannoc"]');
    await tap("1", "9");
    await shows(/Serious wound, −2/);
    await tap("Arm", "Start encounter", "Roll for everyone", "Next turn");
    await shows(/Brannoc 39\/58/);
    assert.ok(
      (await browser.run("document.querySelector('.body-map').getBoundingClientRect().width")) <
        200,
    );
    await picture("table");

    await browser.call("POST", "/refresh", {});
    await shows(/Round 1.*Brannoc 39\/58 .*Dislocated shoulder/s);
    await eventually(async () =>
      assert.equal(await browser.run("navigator.serviceWorker.controller?.state"), "activated"),
    );

    await site.stop();
    // Not a refresh: Firefox's driver forces those past the service worker.
    for (const url of ["about:blank", site.url]) await browser.call("POST", "/url", { url });
    assert.ok(await browser.run("navigator.serviceWorker.controller !== null"));
    await tap("Treat · DC 15", "1", "8", "Apply");
    await shows(/The Serious wound to the arm is corrected/);
    await tap("Edit");
    await browser.type('//label[span="Name"]/input', " Stoneback");
    await picture("dialog");
    await tap("Save", "Journal");
    await shows(/Now named .*Stoneback/);
    await tap("Rules");
    await shows(/Planewalker/);
    await tap("Playtest");
    await shows(/Damage dice/);
    await eventually(async () =>
      assert.ok(await browser.run("document.querySelectorAll('main svg').length > 1")),
    );
  });
}
