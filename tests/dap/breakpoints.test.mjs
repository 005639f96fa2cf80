import assert from "node:assert/strict";
import { debugTest } from "./harness.mjs";

const counting = `n=0
function _update()
 -- no code --blank
 n+=1 --count
 if (n==10) stop()
end`;

debugTest("a breakpoint moves to the next line with code", async (editor) => {
  await editor.open(editor.cart(counting + "\n\n\n-- the end --past"));
  const [moved, past] = await editor.breakAt("blank", "past");
  assert.deepEqual([moved.verified, moved.line], [true, editor.place("count").line]);
  assert.deepEqual([past.verified, past.line], [false, editor.place("past").line]);
  const stop = await editor.go("configurationDone", "breakpoint", "count");
  assert.deepEqual(stop.hitBreakpointIds, [moved.id]);
});

debugTest("a breakpoint that is set before the launch is verified by it", async (editor) => {
  const program = editor.cart(counting);
  await editor.ask("initialize", { adapterID: "fc8" });
  const [early] = await editor.breakAt("count");
  assert.equal(early.verified, false);
  await editor.ask("configurationDone");
  const changed = editor.waitForEvent("breakpoint");
  await editor.stopAfter(
    () => editor.ask("launch", { program, headless: true }),
    "breakpoint",
    "count",
  );
  const { id, verified } = (await changed).body.breakpoint;
  assert.deepEqual([id, verified], [early.id, true]);
});

debugTest("lines are those of an included file, however it ends them", async (editor) => {
  editor.write(
    "lib/ハ.lua",
    "\ufeff-- maths\r\nfunction double(x)\r\n return x*2 --inside\r\nend\r\n",
  );
  await editor.open(editor.cart("#include lib/ハ.lua\n-->8\ny=double(4) --outside\ny+=1 --after"));
  await editor.breakAt("inside");
  await editor.breakAt("after");
  await editor.go("configurationDone", "breakpoint", "inside");
  const { stackFrames } = await editor.ask("stackTrace", { threadId: 1, startFrame: 1 });
  assert.deepEqual(
    stackFrames.map(({ name, line }) => [name, line]),
    [["top level", editor.place("outside").line]],
  );
  await editor.go("continue", "breakpoint", "after");
});

debugTest("a breakpoint waits for the cart that is loaded later", async (editor) => {
  editor.cart("x=2 --there", "part.p8");
  await editor.open(editor.cart('load("part.p8")'));
  const [waiting] = await editor.breakAt("there");
  assert.equal(waiting.verified, false);
  const changed = editor.waitForEvent("breakpoint");
  await editor.go("configurationDone", "breakpoint", "there");
  assert.equal((await changed).body.breakpoint.verified, true);
});

debugTest("conditions and hit counts choose the stop", async (editor) => {
  await editor.open(editor.cart(counting));
  await editor.breakAt({ at: "count", condition: "n==3" });
  await editor.go("configurationDone", "breakpoint", "count");
  assert.equal(await editor.value("n"), "3");
  await editor.breakAt({ at: "count", hitCondition: "4" });
  await editor.go("continue", "breakpoint", "count");
  assert.equal(await editor.value("n"), "7");
  const [bad] = await editor.breakAt({ at: "count", hitCondition: "often" });
  assert.equal(bad.verified, false);
  await editor.breakAt({ at: "count", condition: "n.x" });
  await editor.go("continue", "breakpoint", "count");
  assert.match(editor.output.console, /attempt to index/);
});

debugTest("a log message is printed in place of a stop", async (editor) => {
  await editor.open(editor.cart(counting));
  await editor.breakAt({ at: "count", logMessage: "n is {n}, then {n+1}", condition: "n>7" });
  await editor.go("configurationDone", "exception");
  assert.equal(editor.output.console, "n is 8, then 9\nn is 9, then 10\n");
});

debugTest("a function is found by its name", async (editor) => {
  await editor.open(
    editor.cart("p={}\nfunction p:hit(by)\n self.hp=by --body\nend\np:hit(1) p:hit(2)"),
  );
  const { breakpoints } = await editor.ask("setFunctionBreakpoints", {
    breakpoints: [{ name: "p:hit", condition: "by==2" }, { name: "absent" }],
  });
  assert.deepEqual(
    breakpoints.map(({ verified }) => verified),
    [true, false],
  );
  await editor.go("configurationDone", "function breakpoint", "body");
  assert.equal(await editor.value("self.hp"), "1");
});

for (const [code, id, description] of [
  ["x=v.w", "runtime error", /attempt to index local 'v' \(a number value\)/],
  ['assert(v==2,"not ♥")', "runtime error", /not ♥/],
  ['stop("enough")', "stop()", /enough/],
]) {
  debugTest(`${code} stops with its locals intact`, async (editor) => {
    await editor.open(editor.cart(`function f(v)\n ${code} --fails\nend\nf(1)`));
    await editor.go("configurationDone", "exception", "fails");
    const info = await editor.ask("exceptionInfo", { threadId: 1 });
    assert.equal(info.exceptionId, id);
    assert.match(info.description, /** @type {RegExp} */ (description));
    assert.deepEqual(await editor.values(await editor.scope("Locals")), ["v=1 (0x1)"]);
    assert.equal(await editor.finish("continue"), id === "stop()" ? 0 : 1);
  });
}

debugTest("filters choose which errors stop the cart", async (editor) => {
  await editor.open(editor.cart("coresume(cocreate(function()\n x=#5 --caught\nend))\nx=#6"));
  await editor.ask("setExceptionBreakpoints", { filters: ["coroutine"] });
  await editor.go("configurationDone", "exception", "caught");
  assert.equal(await editor.finish("continue"), 1);
  assert.match(editor.output.stderr, /game\.p8:7: runtime error/);
});

const changing = `score=0 player={hp=3}
function _update()
 local frame=t()*30\\1 --here
 if frame==40 then
  score=5 --global
  player.hp-=1 --field
  poke(0x4302,9) --memory
 end
 if (frame==90) stop()
end`;

const within = ({ variablesReference }, name) => ({ variablesReference, name });

for (const { mark, value, old, name } of [
  {
    mark: "global",
    value: "score",
    old: "0",
    name: async (editor) => within(await editor.scope("Globals"), "score"),
  },
  { mark: "global", value: "score+0", old: "0", name: async () => ({ name: "score" }) },
  {
    mark: "field",
    value: "player.hp",
    old: "3",
    name: async (editor) => within(await editor.evaluate("player"), "hp"),
  },
  { mark: "field", value: "player.hp+0", old: "3", name: async () => ({ name: "player.hp" }) },
  {
    mark: "memory",
    value: "@0x4302",
    old: "0",
    name: async () => ({ name: "0x4300", asAddress: true, bytes: 4 }),
  },
  {
    mark: "memory",
    value: "peek(0x4302)",
    old: "0",
    name: async (editor) => within(await editor.scope("Memory"), "general use"),
  },
]) {
  debugTest(`a change of ${value} is found in both directions`, async (editor) => {
    await editor.stopIn(changing);
    const { dataId } = await editor.ask("dataBreakpointInfo", await name(editor));
    const { breakpoints } = await editor.ask("setDataBreakpoints", { breakpoints: [{ dataId }] });
    assert.equal(breakpoints[0].verified, true);
    await editor.go("continue", "data breakpoint", mark);
    assert.notEqual(await editor.value(value), old);
    await editor.go("continue", "exception");
    await editor.go("reverseContinue", "data breakpoint", mark);
    assert.equal(await editor.value(value), old);
  });
}

debugTest("what cannot be watched says so", async (editor) => {
  await editor.stopIn(changing);
  await editor.go("next", "step");
  const local = within(await editor.scope("Locals"), "frame");
  for (const name of [
    local,
    { name: "frame", frameId: 1 },
    { name: "score.absent" },
    { name: "0x10000" },
  ])
    assert.equal((await editor.ask("dataBreakpointInfo", name)).dataId, null);
  const { breakpoints } = await editor.ask("setDataBreakpoints", {
    breakpoints: [{ dataId: "x" }],
  });
  assert.equal(breakpoints[0].verified, false);
});

debugTest("a field that is nil leads back to where it went", async (editor) => {
  await editor.stopIn(`player={hp=3}
player.hp=nil --gone
player.x=1
player.y=1 --here`);
  await editor.evaluate("watch player.hp", "repl");
  await editor.go("reverseContinue", "data breakpoint", "gone");
});

debugTest("the debug console watches too", async (editor) => {
  await editor.stopIn(changing);
  await editor.evaluate("watch player.hp", "repl");
  await editor.evaluate("watch 0x4302", "repl");
  await editor.go("continue", "data breakpoint", "field");
  assert.match(editor.output.console, /3 -> 2/);
  await editor.evaluate("watch off", "repl");
  await editor.go("continue", "exception");
});
