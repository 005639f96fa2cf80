// <fc8-player> in a page of somebody's own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  cart,
  eventually,
  expectPixel,
  makeFolder,
  newPage,
  PHONE,
  runFc8,
  serve,
  startButton,
  webBuild,
} from "./harness.mjs";
import { between, button, thumbsOn } from "./thumbs.mjs";

const [RED, GREEN, BLUE] = ["#ff004d", "#00e436", "#29adff"];
const CARTS = {
  "red.p8": cart("function _draw() cls(btn(4) and 12 or 8) end"),
  "green 100%.p8": cart("function _draw() cls(btn(4) and 12 or 11) end"),
  "hidden.p8": cart("pal(1, 137, 1) function _draw() cls(1) pset(77, 5, 8) end"),
  "first.p8": cart('load("red.p8")'),
  "visits.p8": cart(
    'cartdata("visits") dset(0, dget(0) + 1) function _draw() cls(7 + dget(0)) end',
  ),
  "notes.txt": "no cart at all",
};

async function openPage(t, body, device = {}) {
  const folder = makeFolder(t, {
    ...CARTS,
    "fc8-player.js": readFileSync(join(webBuild, "site/fc8-player.js")),
    "index.html": `<!doctype html><meta name="viewport" content="width=device-width">
      <script src="fc8-player.js"></script>${body}`,
  });
  runFc8(folder, "-export", "red.p8.png", "red.p8");
  const page = await newPage(t, device);
  await page.goto((await serve(t, folder)).url);
  return page;
}

test("two play at once, and keys go to the one last clicked", async (t) => {
  const page = await openPage(
    t,
    `<fc8-player src="red.p8.png"></fc8-player><fc8-player src="green 100%25.p8"></fc8-player>`,
  );
  const [red, green] = await page.locator("fc8-player").all();
  await startButton(red).click();
  await startButton(green).click();
  await expectPixel(green, 0, 127, GREEN);
  await page.keyboard.down("z");
  await expectPixel(green, 0, 127, BLUE);
  await expectPixel(red, 0, 127, RED);
  await red.getByRole("img").click();
  await expectPixel(green, 0, 127, GREEN);
  await page.keyboard.down("c");
  await expectPixel(red, 0, 127, BLUE);
});

test("a new src replaces the game, and `carts` are there for load()", async (t) => {
  const page = await openPage(t, `<fc8-player src="first.p8" carts="red.p8"></fc8-player>`);
  await startButton(page).click();
  await expectPixel(page, 0, 127, RED);
  await page
    .locator("fc8-player")
    .evaluate((player) => player.setAttribute("src", "green 100%.p8"));
  await startButton(page).click();
  await expectPixel(page, 0, 127, GREEN);
});

test("one that is removed stops and saves, and can be put back", async (t) => {
  const watcher = `<script>
    var sounds = [], frameRequests = 0;
    AudioContext = class extends AudioContext { constructor(options) { super(options); sounds.push(this); } };
    const request = requestAnimationFrame;
    requestAnimationFrame = (callback) => (frameRequests++, request(callback));
    var nextFrame = () => new Promise((done) => request(done));
  </script>`;
  const page = await openPage(t, `${watcher}<fc8-player src="visits.p8"></fc8-player>`);
  await startButton(page).click();
  await expectPixel(page, 0, 127, RED);
  const player = await page.locator("fc8-player").elementHandle();
  await player.evaluate((element) => element.remove());
  await eventually(async () => {
    assert.deepEqual(await page.evaluate("sounds.map(({ state }) => state)"), ["closed"]);
  });
  const requests = await page.evaluate("frameRequests");
  assert.equal(
    await page.evaluate("nextFrame().then(nextFrame).then(() => frameRequests)"),
    requests,
  );
  await player.evaluate((element) => document.body.append(element));
  await startButton(page).click();
  await expectPixel(page, 0, 127, "#ffa300");
});

test("a missing file and one that is no cart say why", async (t) => {
  const page = await openPage(
    t,
    `<fc8-player src="lost.p8"></fc8-player><fc8-player src="notes.txt"></fc8-player>`,
  );
  const [lost, notes] = await page.locator("fc8-player").all();
  assert.match(await lost.getByRole("alert").innerText(), /lost\.p8 .* 404/);
  assert.match(await notes.getByRole("alert").innerText(), /the file is text, but no cart/);
  assert.equal(await page.getByRole("button").count(), 0);
});

test("both halves of the palette reach the canvas", async (t) => {
  const page = await openPage(t, `<fc8-player src="hidden.p8"></fc8-player>`);
  await startButton(page).click();
  await expectPixel(page, 77, 5, RED);
  await expectPixel(page, 76, 5, "#ff6c24");
});

test("a browser with no SIMD says what it lacks", async (t) => {
  // Such a browser meets an instruction that it does not know, as any does in this module.
  const oldBrowser = `<script>
    const instantiate = WebAssembly.instantiate;
    const unknown = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 5, 1, 3, 0, 255, 11];
    WebAssembly.instantiate = (_, imports) => instantiate(new Uint8Array(unknown), imports);
  </script>`;
  const page = await openPage(t, `${oldBrowser}<fc8-player src="red.p8"></fc8-player>`);
  assert.match(await page.getByRole("alert").innerText(), /needs WebAssembly with SIMD/);
});

test("on a phone with no full screen it plays by touch, and can fill the window", async (t) => {
  const iPhone = `<script>Object.defineProperty(document, "fullscreenEnabled", {});</script>`;
  const body = `${iPhone}<div style="width: 300px"><fc8-player src="red.p8"></fc8-player></div>`;
  const page = await openPage(t, body, PHONE);
  const expectWidth = (width) =>
    eventually(async () =>
      assert.equal(Math.round((await page.getByRole("img").boundingBox()).width), width),
    );
  await startButton(page).tap();
  await expectWidth(299);
  await button(page, "Full screen").tap();
  await expectWidth(384);
  await (await thumbsOn(page)).put(0, await between(page, "O"));
  await expectPixel(page, 0, 127, BLUE);
});
