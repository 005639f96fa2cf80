// The real window, on a private X server.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import { debugTest } from "./harness.mjs";

const SCALE = 3;
const SIDE = String(128 * SCALE);
const flags = ["-windowed", "1", "-width", SIDE, "-height", SIDE, "-software_blit", "1"];
const env = {
  SDL_VIDEODRIVER: "x11",
  SDL_AUDIODRIVER: "dummy",
  DISPLAY: "",
  ASAN_OPTIONS: "detect_leaks=0",
};
let server;

before(async () => {
  const screen = ["-screen", "0", `${SIDE}x${SIDE}x24`];
  server = spawn("Xvfb", ["-displayfd", "1", ...screen, "-nolisten", "tcp", "-noreset"]);
  env.DISPLAY = `:${String(await once(server.stdout, "data")).trim()}`;
});
after(() => server.kill());

const run = (program, words) =>
  execFileSync(program, words.split(" "), { env: { ...process.env, ...env } });

async function waitForColour(x, y, colour) {
  const crop = `1x1+${x * SCALE + 1}+${y * SCALE + 1}`;
  while (
    run("import", `-silent -window root -crop ${crop} -depth 8 rgb:-`).toString("hex") !== colour
  )
    await setTimeout(50, undefined, { ref: false });
}

debugTest(
  "the window is played, shows the frame so far, and leads from a pixel to its call",
  async (editor) => {
    const program = editor.cart(`function _draw()
 cls(1)
 rectfill(10,10,50,50,8) --square
 circfill(90,90,20,11) --disc
 if (btn(5)) pressed=true
 if pressed then
  rectfill(60,0,70,10,10) --here
 end
end`);
    await editor.open(program, { headless: false, args: flags });
    await editor.breakAt("here");
    await editor.ask("configurationDone");
    await waitForColour(90, 90, "00e436");
    run("xdotool", "search --onlyvisible --class fc8 windowfocus --sync");
    await editor.stopAfter(() => run("xdotool", "keydown x"), "breakpoint", "here");
    run("xdotool", "keyup x");
    await editor.go("next", "step");
    await waitForColour(65, 5, "ffec27");

    const continued = editor.waitForEvent("continued");
    await editor.stopAfter(
      () => run("xdotool", `mousemove ${90 * SCALE} ${90 * SCALE} click 1`),
      "goto",
      "disc",
    );
    await continued;
    await waitForColour(90, 90, "1d2b53");
    await waitForColour(20, 20, "ff004d");

    await editor.breakAt("square");
    await editor.go("restart", "breakpoint", "square");
    assert.equal(await editor.value("pressed"), "nil");
    await waitForColour(20, 20, "1d2b53");
    run("xdotool", "search --onlyvisible --class fc8 windowfocus --sync");
    await Promise.all([editor.waitForEvent("terminated"), run("xdotool", "key ctrl+q")]);
  },
  () => env,
);

debugTest(
  "from the error screen, the cart can still be paused and taken back",
  async (editor) => {
    await editor.open(editor.cart("x=1 --sets\nx=#x"), { headless: false, args: flags });
    await editor.ask("setExceptionBreakpoints", { filters: [] });
    await editor.ask("configurationDone");
    await waitForColour(126, 1, "be1250");
    await editor.go("pause", "pause");
    await editor.breakAt("sets");
    await editor.go("reverseContinue", "breakpoint", "sets");
    await waitForColour(126, 1, "000000");
  },
  () => env,
);

debugTest(
  "a launch with no display says so",
  (editor) =>
    assert.rejects(editor.open(editor.cart(""), { headless: false }), /cannot open a window/),
  () => ({ ...env, DISPLAY: "" }),
);
