import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { debugTest, fc8 } from "./harness.mjs";

debugTest("the client's own sequence reaches a breakpoint", async (editor) => {
  const program = editor.cart("a=1\nb=2 --here");
  await editor.hitBreakpoint({ program, headless: true }, editor.place("here"));
  const files = join("/proc", String(editor.process.pid), "fd");
  const own = readdirSync(files).filter((number) => Number(number) > 2);
  assert.deepEqual(
    own.filter((number) => readlinkSync(join(files, number)).startsWith("socket:")),
    [],
  );
});

debugTest("a cart gets its flags, prints to the console, and ends", async (editor) => {
  const code =
    'printh(stat(6).."♥") printh(serial(0x804,0x4300,8))\npoke(0,255,0,10) serial(0x805,0,3)';
  await editor.open(editor.cart(code), { args: ["-p", "hello"] });
  assert.equal(await editor.finish("configurationDone"), 0);
  assert.equal(editor.output.stdout, "hello♥\n0\n??\n");
});

debugTest("stopOnEntry stops before the first line", async (editor) => {
  await editor.open(editor.cart("-- title\nprinth(1) --first"), { stopOnEntry: true });
  await editor.go("configurationDone", "entry", "first");
  assert.equal(editor.output.stdout, "");
  assert.deepEqual((await editor.ask("threads")).threads, [{ id: 1, name: "cart" }]);
});

debugTest("a launch that fails says why, and another may follow", async (editor) => {
  const program = editor.cart("x=");
  await editor.ask("initialize", { adapterID: "fc8" });
  const launch = (args) => editor.ask("launch", { headless: true, ...args });
  await assert.rejects(launch({}), /"program" must name a cart/);
  await assert.rejects(launch({ program: "absent.p8" }), /absent\.p8/);
  await assert.rejects(launch({ program, args: ["-nonsense"] }), /-nonsense is not a flag/);
  await assert.rejects(launch({ program, args: ["-info"] }), /may only play/);
  await assert.rejects(launch({ program, args: ["-profile"] }), /no profile/);
  await assert.rejects(launch({ program, replay: "absent.txt" }), /absent\.txt/);
  await launch({ program, stopOnEntry: true });
  assert.equal(await editor.finish("configurationDone"), 1);
  assert.match(editor.output.stderr, /game\.p8:4: syntax error/);
});

debugTest("noDebug stops nowhere", async (editor) => {
  await editor.open(editor.cart("x=nil+1 --here"), { noDebug: true, stopOnEntry: true });
  await editor.breakAt("here");
  assert.equal(await editor.finish("configurationDone"), 1);
});

debugTest("restart reads the cart again, and keeps the breakpoints", async (editor) => {
  await editor.open(editor.cart("n=1\nn+=1 --here"));
  await editor.breakAt("here");
  await editor.go("configurationDone", "breakpoint", "here");
  editor.cart("n=5\nn+=1 --here");
  await editor.go("restart", "breakpoint", "here");
  assert.equal(await editor.value("n"), "5");
});

debugTest("terminate ends a cart that would go on, and its save is written", async (editor) => {
  await editor.stopIn('cartdata("kept") dset(0,7) flip()\nwhile true do\nx=1 --here\nend', {
    args: ["-home", "home"],
  });
  assert.equal(await editor.finish("terminate"), 0);
  assert.match(readFileSync(join(editor.folder, "home/cdata/kept.p8d.txt"), "utf8"), /^00070000/);
});

debugTest("fc8 quits when the editor has gone", async (editor) => {
  await editor.open(editor.cart("function _update() end"));
  await editor.ask("configurationDone");
  editor.process.stdin.end();
  await once(editor.process, "exit");
});

debugTest("a player's replay runs to their error", async (editor) => {
  const program = editor.cart(`function _update60()
 if (btnp(5)) key=nil
 if (t()>3) door=key.door --fails
end
key={}`);
  editor.write("input.txt", "100 pad 0 0x20\n103 pad 0 0\n");
  const flags = [
    "-headless",
    program,
    "-home",
    "home",
    "-input",
    "input.txt",
    "-record",
    "run.txt",
  ];
  assert.equal(spawnSync(fc8, flags, { cwd: editor.folder }).status, 1);
  await editor.open(program, { replay: "run.txt" });
  await editor.go("configurationDone", "exception", "fails");
  await editor.evaluate("watch key", "repl");
  await editor.go("reverseContinue", "data breakpoint");
  assert.equal(await editor.value("btn(5)"), "true");
});

debugTest("a cart that is stopped and stepped back gives its usual trace", async (editor) => {
  const code = `function _draw()
 circfill(rnd(128),rnd(128),9,rnd(16))
 if t()>.3 then
  printh(t()) --here
 end
end`;
  const flags = ["-seed", "3", "-ticks", "40", "-trace"];
  await editor.stopIn(code, { args: [...flags, "debugged.txt"] });
  for (const step of [...Array(9).fill("next"), ...Array(12).fill("stepBack")])
    await editor.go(step, "step");
  assert.equal(await editor.finish("continue"), 0);
  const printed = execFileSync(fc8, ["-headless", "game.p8", "-home", ".", ...flags, "plain.txt"], {
    cwd: editor.folder,
  });
  const read = (name) => readFileSync(join(editor.folder, name), "utf8");
  assert.equal(read("debugged.txt"), read("plain.txt"));
  assert.equal(editor.output.stdout, printed.toString());
});

debugTest("a cart that is no text file gives its source by reference", async (editor) => {
  editor.cart('function f()\n return "♥"\nend\nf()');
  execFileSync(fc8, ["-home", ".", "-export", "game.p8.png", "game.p8"], {
    cwd: editor.folder,
    stdio: "pipe",
  });
  await editor.open("game.p8.png", { stopOnEntry: true });
  await editor.go("configurationDone", "entry");
  const { source } = editor.frame;
  assert.equal(source.path, undefined);
  const { content } = await editor.ask("source", {
    source,
    sourceReference: source.sourceReference,
  });
  assert.equal(content.split("\n")[1], ' return "♥"');
  await editor.ask("setBreakpoints", { source, breakpoints: [{ line: 2 }] });
  await editor.go("continue", "breakpoint");
  assert.deepEqual([editor.frame.name, editor.frame.line, editor.frame.source], ["f", 2, source]);
});

debugTest("paths come back as the editor spelt them, and lines as it counts", async (editor) => {
  editor.cart("a=1\nb=2", "real/game.p8");
  symlinkSync("real", join(editor.folder, "link"));
  const path = join(editor.folder, "link/game.p8");
  await editor.open(path, {}, { linesStartAt1: false });
  await editor.ask("setBreakpoints", { source: { path }, breakpoints: [{ line: 4 }] });
  await editor.go("configurationDone", "breakpoint");
  assert.deepEqual([editor.frame.source.path, editor.frame.line], [path, 4]);
  assert.equal(await editor.value("tostr(a)..tostr(b)"), '"1[nil]"');
});

debugTest("under -live, breakpoints hold in the new code", async (editor) => {
  const code = (step) => `local n=0\nfunction _update()\n n+=${step} --here\nend`;
  await editor.stopIn(code(0), { args: ["-live"] });
  await editor.breakAt({ at: "here", condition: "n==2" });
  await editor.ask("continue", { threadId: 1 });
  await editor.stopAfter(() => editor.cart(code(1)), "breakpoint", "here");
  assert.deepEqual(await editor.values(await editor.scope("Top-level locals")), ["n=2 (0x2)"]);
});
