import assert from "node:assert/strict";
import { once } from "node:events";
import { debugTest } from "./harness.mjs";

const framed = (body) => `Content-Length: ${body.length}\r\n\r\n${body}`;

debugTest("bytes that are no request get an error, and the next request works", async (editor) => {
  await editor.stopIn("x=5\ny=1 --here");
  for (const [bytes, complaint] of [
    [framed("{"), /not a JSON object/],
    [framed(""), /not a JSON object/],
    [framed("[".repeat(100_000)), /not a JSON object/],
    [framed('{"seq":"one","type":"request","command":"threads"}'), /must be a number/],
    [framed('{"seq":0,"type":"event"}'), /not a request/],
    [framed('{"seq":0,"type":"request","command":"\xff\xfe"}'), /no request \\"\?\?\\"/],
    ["Content-Length: -5\r\n\r\n", /no Content-Length/],
    ["GET / HTTP/1.1\r\n\r\n", /no Content-Length/],
    ["x".repeat(5000), /no Content-Length/],
    ["Content-Length: 99999999999999999999999\r\n\r\n{}", /longer than/],
  ]) {
    const reply = once(editor.process.stdout, "data");
    editor.process.stdin.write(bytes, "latin1");
    const text = String(await reply);
    assert.match(text, /"success":false/);
    assert.match(text, /** @type {RegExp} */ (complaint));
    assert.equal(await editor.value("x"), "5");
  }
});

debugTest("an oversized request gets its own error", async (editor) => {
  await editor.stopIn("x=5\ny=1 --here");
  await assert.rejects(editor.evaluate("x".repeat(3 << 20)), /longer than 1048576 bytes/);
  assert.equal(await editor.value("x"), "5");
});

debugTest("wrong arguments are named", async (editor) => {
  await assert.rejects(editor.ask("stackTrace", { threadId: 1 }), /no cart is running/);
  await editor.stopIn("x=5\ny=1 --here");
  const source = { path: editor.place("here").path };
  for (const { command, args, complaint } of [
    { command: "dance", args: {}, complaint: /no request "dance"/ },
    { command: "evaluate", args: { expression: 5 }, complaint: /"expression" must be a string/ },
    { command: "evaluate", args: { expression: "x", frameId: 9 }, complaint: /no frame 9/ },
    { command: "scopes", args: {}, complaint: /"frameId" is missing/ },
    { command: "variables", args: { variablesReference: 1e99 }, complaint: /whole number/ },
    {
      command: "setBreakpoints",
      args: { source, breakpoints: [7] },
      complaint: /"line" is missing/,
    },
    { command: "source", args: { sourceReference: 1 }, complaint: /no source/ },
    { command: "launch", args: { program: source.path }, complaint: /running already/ },
  ])
    await assert.rejects(editor.ask(command, args), complaint);
});
