// The studio in the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { cart, eventually, expectPixel, makeFolder, newPage, serve, webBuild } from "./harness.mjs";
import { awaitPicture, downloaded, press, refresh, steppedPage } from "./stepped.mjs";
import { button } from "./thumbs.mjs";

const [BAR, EDGE, RED, GREEN] = ["#1d2b53", "#83769c", "#ff004d", "#00e436"];

async function visit(t, page) {
  const { url } = await serve(t, join(webBuild, "site"));
  page ??= await newPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(url);
  return page;
}

function expectEditor(page) {
  return expectPixel(page, 87, 0, BAR);
}

/** The studio has the keys once it draws its own cursor. */
async function makeGame(page) {
  await button(page, "Make a game").click();
  await page.locator("canvas[style*='cursor: none']").waitFor();
  await page.keyboard.press("Escape");
  await expectEditor(page);
}

async function command(page, line) {
  await page.keyboard.type(line);
  await page.keyboard.press("Enter");
}

async function downloadBy(page, line) {
  const { name, path } = await downloaded(page, () => command(page, line));
  return { name, bytes: readFileSync(path) };
}

function isStored(page, pattern) {
  return eventually(async () => {
    const paths = await page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open("fc8");
          opening.onsuccess = () => {
            const request = opening.result.transaction("files").objectStore("files").getAllKeys();
            request.onsuccess = () => resolve(request.result);
          };
        }),
    );
    assert.match(paths.join("\n"), pattern);
  });
}

test("a cart is typed, run, kept across a reload and downloaded", async (t) => {
  const page = await visit(t);
  const downloads = [];
  page.on("download", (file) => downloads.push(file.suggestedFilename()));
  await makeGame(page);
  await page.keyboard.type("function _draw() cls(11) end");
  await page.keyboard.press("Control+r");
  await expectPixel(page, 64, 64, GREEN);
  await page.keyboard.press("Control+s");
  await page.waitForURL(/\?edit=untitled\.p8$/);
  await isStored(page, /^carts\/untitled\.p8$/m);

  await page.reload();
  await expectEditor(page);
  await page.keyboard.press("Escape");
  const saved = await downloadBy(page, "save mine");
  assert.equal(saved.name, "mine.p8");
  assert.match(saved.bytes.toString(), /^function _draw\(\) cls\(11\) end$/m);
  assert.match((await downloadBy(page, "export sheet.png")).bytes.toString("latin1"), /^.PNG/);
  const folder = unzipSync((await downloadBy(page, "folder")).bytes);
  assert.deepEqual(Object.keys(folder).sort(), ["mine.p8", "sheet.png", "untitled.p8"]);
  assert.deepEqual(downloads, ["mine.p8", "sheet.png", "carts.zip"]);
});

test("leaving with unsaved work warns, and the work is offered again", async (t) => {
  const page = await visit(t);
  await makeGame(page);
  await page.evaluate(() => navigator.clipboard.writeText("function _draw() cls(8) end"));
  await page.keyboard.press("Control+v");
  await isStored(page, /^fc8\/recovery\//m);
  const warnings = [];
  page.on("dialog", (dialog) => {
    warnings.push(dialog.type());
    void dialog.accept();
  });
  await page.reload();
  assert.deepEqual(warnings, ["beforeunload"]);
  await expectPixel(page, 121, 64, EDGE);
  await page.keyboard.press("Enter");
  await expectEditor(page);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+c");
  await eventually(async () => {
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /cls\(8\)/);
  });
});

test("the pause menu edits a copy of a library's cart, and a drop replaces no file", async (t) => {
  const page = await visit(t, await steppedPage(t));
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open carts").click();
  const buffer = Buffer.from(cart("function _draw() cls(8) end"));
  await (await chooser).setFiles({ name: "red.p8", mimeType: "", buffer });
  await awaitPicture(page);
  await expectPixel(page, 64, 64, RED);
  await press(page, "Escape", "ArrowUp", "ArrowUp", "Enter");
  await page.waitForURL(/\?edit=red\.p8$/);

  const screen = page.getByRole("img", { name: "Game screen" });
  const { width } = await screen.boundingBox();
  const click = (x, y) =>
    screen.click({ position: { x: (x * width) / 128, y: (y * width) / 128 } });
  await click(100, 4);
  await click(12, 14);
  await page.keyboard.press("Control+s");

  const session = await page.context().newCDPSession(page);
  const files = [join(makeFolder(t, { "red.p8": cart("other=1") }), "red.p8")];
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
  await eventually(async () => {
    await refresh(page, 1);
    assert.match(page.url(), /\?edit=red_2\.p8$/);
  });
  await page.keyboard.press("Escape");
  const folder = unzipSync((await downloadBy(page, "folder")).bytes);
  assert.match(strFromU8(folder["red.p8"]), /cls\(8\) end\n__gfx__\n0*[1-9a-f]/);
  assert.match(strFromU8(folder["red_2.p8"]), /other=1/);
});

test("a breakpoint stops the cart, and edited code goes on with its variables", async (t) => {
  const page = await visit(t);
  await makeGame(page);
  await command(page, "function _draw() cls(c) end");
  await page.keyboard.type("c=11");
  await page.keyboard.press("F9");
  await page.keyboard.press("Control+r");
  await expectPixel(page, 127, 100, "#000000"); // behind the debugger's variables
  await expectPixel(page, 64, 0, BAR);
  await page.keyboard.press("g");
  await expectPixel(page, 64, 64, GREEN);

  await page.keyboard.press("Escape");
  await command(page, "c=4");
  await page.keyboard.press("Escape");
  await expectEditor(page);
  for (const key of ["Control+ArrowUp", "End", ...Array(5).fill("ArrowLeft")])
    await page.keyboard.press(key);
  await page.keyboard.type("*2");
  await page.keyboard.press("Control+Shift+r");
  await expectPixel(page, 64, 64, RED);
});
