import assert from "node:assert/strict";
import { debugTest } from "./harness.mjs";

const game = `local lives,unused=3,4
ring={name="♥\\0"} ring.next=ring
big={size=1000} for i=1,1000 do big[i]=i*2 end
function bump() lives+=1 printh("bumped") return lives end
function spin() while true do end end
function move(dx)
 local half=dx/2
 poke(0x4300,1,2,255)
 printh(half..","..lives..","..ring.name) --here
end
move(-3) --calls`;

debugTest("each scope has its variables, with numbers also in hex", async (editor) => {
  await editor.stopIn(game);
  const values = async (name, paging) => editor.values(await editor.scope(name), paging);
  assert.deepEqual(await values("Locals"), ["dx=-3 (0xfffd)", "half=-1.5 (0xfffe.8)"]);
  assert.deepEqual(await values("Locals", { format: { hex: true } }), [
    "dx=0xfffd",
    "half=0xfffe.8",
  ]);
  assert.deepEqual(await values("Upvalues"), ["lives=3 (0x3)"]);
  const globals = await editor.members(await editor.scope("Globals"));
  assert.deepEqual(Object.keys(globals), ["big", "bump", "move", "ring", "spin"]);
  assert.ok("circfill" in (await editor.members(await editor.scope("API"))));

  const { stackFrames, totalFrames } = await editor.ask("stackTrace", {
    threadId: 1,
    startFrame: 1,
    levels: 5,
  });
  assert.equal(totalFrames, 2);
  assert.deepEqual(await editor.values(await editor.scope("Locals", stackFrames[0])), [
    "lives=3 (0x3)",
    "unused=4 (0x4)",
  ]);
});

debugTest("tables come in pages, and cycles can be followed", async (editor) => {
  await editor.stopIn(game);
  const { big, ring } = await editor.members(await editor.scope("Globals"));
  assert.deepEqual([big.indexedVariables, big.namedVariables], [1000, 1]);
  assert.deepEqual(await editor.values(big, { filter: "indexed", start: 998, count: 50 }), [
    "[999]=1998 (0x7ce)",
    "[1000]=2000 (0x7d0)",
  ]);
  assert.deepEqual(await editor.values(big, { filter: "named" }), ["size=1000 (0x3e8)"]);
  assert.equal((await editor.values(big)).length, 1001);

  const { name } = await editor.members((await editor.members(ring)).next);
  assert.deepEqual(
    [name.value, name.type, name.evaluateName],
    ['"♥\\000"', "string", "ring.next.name"],
  );
  await editor.go("next", "step");
  await assert.rejects(editor.members(ring), /not one of this stop/);
});

debugTest("hovering changes nothing, and what never ends is cut off", async (editor) => {
  await editor.stopIn(game);
  assert.equal((await editor.evaluate("bump()+half", "hover")).result, "2.5 (0x2.8)");
  await assert.rejects(editor.evaluate("spin()", "hover"), /cut off/);
  await assert.rejects(editor.evaluate("spin()", "repl"), /cut off/);
  await assert.rejects(editor.evaluate("half.x", "hover"), /attempt to index/);
  const made = await editor.members(await editor.evaluate("{bump(),{dx}}"));
  assert.deepEqual(await editor.values(made["[2]"]), ["[1]=-3 (0xfffd)"]);
  await editor.finish("continue");
  assert.equal(editor.output.stdout, "-1.5,3,♥\n");
});

debugTest("values can be set, and the debug console runs statements", async (editor) => {
  await editor.stopIn(game, {}, { supportsInvalidatedEvent: true });
  const set = async ({ variablesReference }, name, value) =>
    (await editor.ask("setVariable", { variablesReference, name, value })).value;
  assert.equal(await set(await editor.scope("Locals"), "half", "dx*-4"), "12 (0xc)");
  assert.equal(await set(await editor.evaluate("ring"), "name", '"★"'), '"★"');
  await assert.rejects(set(await editor.scope("Locals"), "half", "1+"), /unexpected symbol/);
  await Promise.all([editor.waitForEvent("invalidated"), editor.evaluate("lives*=10", "repl")]);
  assert.equal((await editor.evaluate("bump()", "repl")).result, "31 (0x1f)");
  assert.equal((await editor.evaluate("lives", "repl")).result, "31 (0x1f)");

  await editor.go("next", "step");
  await editor.go("stepBack", "step", "here");
  assert.equal(await editor.value("half"), "12");
  await editor.finish("continue");
  assert.equal(editor.output.stdout, "bumped\n12,31,★\n");
});

debugTest("a running cart can be watched and changed", async (editor) => {
  await editor.open(editor.cart('n=7 printh("on") function _update() assert(n) end'));
  await Promise.all([editor.assertOutput("stdout", "on"), editor.ask("configurationDone")]);
  assert.equal(await editor.value("n"), "7");
  await Promise.all([editor.waitForEvent("stopped"), editor.evaluate("n=nil", "repl")]);
});

debugTest("completions come from the scope, the API and tables", async (editor) => {
  await editor.stopIn(game);
  const complete = async (text, column = text.length + 1) =>
    (await editor.ask("completions", { text, column, frameId: editor.frame.id })).targets;
  const labels = async (text, column) => (await complete(text, column)).map(({ label }) => label);
  assert.deepEqual(await labels("1+ha"), ["half"]);
  assert.deepEqual(await labels("f(ring.next.n"), ["name", "next"]);
  assert.deepEqual(await labels('"🐱"..unu+1', 10), ["unused"]);
  const [{ label, start, length, detail }] = await complete("x=circf");
  assert.deepEqual([label, start, length], ["circfill", 3, 5]);
  assert.match(detail, /^circfill\(x, y/);
});

debugTest("memory can be read by address and by region", async (editor) => {
  await editor.stopIn(game);
  const { memoryReference } = (await editor.members(await editor.scope("Memory")))["general use"];
  const read = (args) => editor.ask("readMemory", { memoryReference, count: 3, ...args });
  const bytes = ({ data }) => [...Buffer.from(data, "base64")];
  assert.deepEqual(bytes(await read({ offset: 1 })), [2, 255, 0]);
  assert.deepEqual(bytes(await read(await editor.evaluate("0x42ff"))), [0, 1, 2]);
  assert.equal(bytes(await read({ memoryReference: "0xfffe" })).length, 2);
  assert.equal((await read({ memoryReference: "0", offset: -2 })).unreadableBytes, 2);
  await assert.rejects(read({ memoryReference: "screen" }), /must be an address/);
});
