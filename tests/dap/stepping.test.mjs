import assert from "node:assert/strict";
import { debugTest } from "./harness.mjs";

async function walk(editor, steps) {
  for (const [command, mark] of steps.map((step) => step.split(" ")))
    await editor.go(command, "step", mark);
}

const calling = `function f(a)
 a+=1 --body
 return a --result
end
x=f(1) --here
x=f(x) --second
x=f(x) --third
x=0 --last`;

debugTest("steps go in, over and out", async (editor) => {
  await editor.stopIn(calling);
  await walk(editor, ["next second", "stepIn body", "next result", "stepOut second", "next third"]);
  assert.equal(await editor.value("x"), "3");
});

debugTest("steps go through metamethods, foreach and coroutines", async (editor) => {
  await editor.stopIn(`v=setmetatable({},{__add=function()
 return 1 --add
end})
function each(e)
 seen=e --each
end
co=cocreate(function()
 yield() --yields
end)
x=v+1 --here
foreach({1},each) --loops
coresume(co) --resumes
x=0 --last`);
  await walk(editor, ["stepIn add", "stepOut here", "next loops", "stepIn each"]);
  await walk(editor, ["stepOut resumes", "stepIn yields"]);
  const { stackFrames } = await editor.ask("stackTrace", { threadId: 1 });
  assert.deepEqual(
    stackFrames.map(({ line }) => line),
    ["yields", "resumes"].map((mark) => editor.place(mark).line),
  );
  await walk(editor, ["stepOut last"]);
});

debugTest("pause stops an endless loop", async (editor) => {
  await editor.open(editor.cart('printh("began") n=0\nwhile true do n+=1 end --spins'));
  await Promise.all([editor.assertOutput("stdout", "began"), editor.ask("configurationDone")]);
  await assert.rejects(editor.ask("next", { threadId: 1 }), /not stopped/);
  await editor.go("pause", "pause", "spins");
});

debugTest("steps back undo steps forwards", async (editor) => {
  await editor.stopIn(calling);
  await walk(editor, ["next second", "stepIn body", "next result"]);
  assert.equal(await editor.value("a"), "3");
  await walk(editor, ["stepBack body"]);
  assert.equal(await editor.value("a"), "2");
  await walk(editor, ["stepBack second", "stepBack here"]);
  assert.equal(await editor.value("x"), "nil");
});

debugTest(
  "the cart goes back over a minute of frames, and prints nothing twice",
  async (editor) => {
    await editor.open(
      editor.cart(`n=0
function _update60()
 n+=1 --counts
 if n==10 then
  printh("ten") --early
 end
 assert(n<3600) --fails
end`),
    );
    await editor.go("configurationDone", "exception", "fails");
    await editor.breakAt("counts");
    await editor.go("reverseContinue", "breakpoint", "counts");
    await editor.go("reverseContinue", "breakpoint", "counts");
    assert.equal(await editor.value("n"), "3598");
    await editor.breakAt("early");
    await editor.go("reverseContinue", "breakpoint", "early");
    assert.equal(await editor.value("n"), "10");
    await editor.go("continue", "exception", "fails");
    assert.equal(editor.output.stdout, "ten\n");
  },
);

debugTest("going back ends at the oldest moment", async (editor) => {
  await editor.stopIn("a=1 --first\nb=2\nc=3 --here");
  await editor.go("reverseContinue", "entry", "first");
  assert.match(editor.output.console, /oldest/);
});

debugTest("a pixel leads to the call that drew it", async (editor) => {
  await editor.stopIn(`cls(1) --clears
rectfill(10,10,30,30,8) --square
circfill(30,30,4,12) --disc
x=1 --here`);
  await editor.stopAfter(() => editor.ask("findPixel", { x: 30, y: 30 }), "goto", "disc");
  await editor.stopAfter(() => editor.evaluate("pixel 30 30", "repl"), "goto", "square");
  await editor.stopAfter(() => editor.evaluate("pixel 100 5", "repl"), "goto", "clears");
  await editor.stopAfter(() => editor.evaluate("pixel 100 5", "repl"), "goto", "clears");
  assert.match(editor.output.console, /Nothing .* drew/);
  await assert.rejects(editor.evaluate("pixel 128 0", "repl"), /from 0 to 127/);
});
