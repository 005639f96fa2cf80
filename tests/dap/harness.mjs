// Microsoft's test client, joined to a real `fc8 -dap`. FC8 names another program than the usual one.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { DebugClient } from "@vscode/debugadapter-testsupport";

export const fc8 = resolve(process.env.FC8 ?? "build/fc8");
export const TIMEOUT_MS = 120_000;

export class Editor extends DebugClient {
  /** What the debug console shows, by category. */
  output = { stdout: "", stderr: "", console: "" };
  /** The innermost call at the last stop. */
  frame;
  #lines = new Map();

  constructor(folder, environment) {
    const env = { ...process.env, HOME: folder, ...environment };
    super(fc8, "-dap", "fc8", { cwd: folder, env }, true);
    this.folder = folder;
    this.defaultTimeout = TIMEOUT_MS;
    this.on("output", ({ body }) => (this.output[body.category] += body.output));
  }

  get process() {
    return this["_adapterProcess"];
  }

  /** Returns its path. A line that ends in "--NAME" can be found by that name. */
  write(name, text) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    text.split("\n").forEach((line, index) => {
      const mark = /--(\w+)\r?$/.exec(line);
      if (mark) this.#lines.set(mark[1], { path, line: index + 1 });
    });
    return path;
  }

  cart(code, name = "game.p8") {
    return this.write(name, `pico-8 cartridge\nversion 43\n__lua__\n${code}\n`);
  }

  place(mark) {
    return this.#lines.get(mark) ?? assert.fail(`no line is marked ${mark}`);
  }

  /** The response's body. */
  async ask(command, args = {}) {
    return (await this.customRequest(command, args)).body;
  }

  /** Launches a cart, which stands still until `go("configurationDone")`. */
  async open(program, launch = {}, client = {}) {
    const initialized = this.waitForEvent("initialized");
    await this.ask("initialize", { adapterID: "fc8", ...client });
    await this.ask("launch", { program, headless: true, ...launch });
    await initialized;
  }

  /** Each is a mark, or an object with one as `at`. All are in one file. */
  async breakAt(...wanted) {
    const all = wanted.map((one) => (typeof one === "string" ? { at: one } : one));
    const { breakpoints } = await this.ask("setBreakpoints", {
      source: { path: this.place(all[0].at).path },
      breakpoints: all.map(({ at, ...rest }) => ({ line: this.place(at).line, ...rest })),
    });
    return breakpoints;
  }

  async clearBreakpoints(mark) {
    await this.ask("setBreakpoints", { source: { path: this.place(mark).path }, breakpoints: [] });
  }

  /** Waits for the stop that `action` brings about, and returns the event's body. */
  async stopAfter(action, reason, mark) {
    const [{ body }] = await Promise.all([this.waitForEvent("stopped"), action()]);
    [this.frame] = (await this.ask("stackTrace", { threadId: body.threadId })).stackFrames;
    assert.equal(body.reason, reason, JSON.stringify(body));
    if (mark)
      assert.deepEqual({ path: this.frame.source.path, line: this.frame.line }, this.place(mark));
    return body;
  }

  go(command, reason, mark) {
    return this.stopAfter(() => this.ask(command, { threadId: 1 }), reason, mark);
  }

  /** Opens a cart of this code, and runs it to the line marked "here". */
  async stopIn(code, launch = {}, client = {}) {
    await this.open(this.cart(code), launch, client);
    await this.breakAt("here");
    await this.go("configurationDone", "breakpoint", "here");
    await this.clearBreakpoints("here");
  }

  /** Returns the cart's exit status. */
  async finish(command) {
    const [exited] = await Promise.all([
      this.waitForEvent("exited"),
      this.waitForEvent("terminated"),
      this.ask(command, { threadId: 1 }),
    ]);
    return exited.body.exitCode;
  }

  evaluate(expression, context = "watch") {
    return this.ask("evaluate", { expression, context, frameId: this.frame?.id });
  }

  /** As code would spell it. */
  async value(expression) {
    return (await this.evaluate(expression, "clipboard")).result;
  }

  async scope(name, frame = this.frame) {
    const { scopes } = await this.ask("scopes", { frameId: frame.id });
    return scopes.find((scope) => scope.name === name) ?? assert.fail(`no scope is ${name}`);
  }

  /** By their names. */
  async members({ variablesReference }, paging = {}) {
    const { variables } = await this.ask("variables", { variablesReference, ...paging });
    return Object.fromEntries(variables.map((variable) => [variable.name, variable]));
  }

  async values(parent, paging = {}) {
    const members = Object.values(await this.members(parent, paging));
    return members.map(({ name, value }) => `${name}=${value}`);
  }
}

/** A test with an editor of its own. fc8 must then quit cleanly, which a sanitizer would spoil. */
export function debugTest(name, body, environment = () => ({})) {
  test(name, { timeout: TIMEOUT_MS }, async (context) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "fc8-dap-")));
    const editor = new Editor(folder, environment());
    await editor.start();
    const exit = once(editor.process, "exit");
    context.after(() => {
      editor.process.kill("SIGKILL");
      rmSync(folder, { recursive: true });
    });
    const quitEarly = exit.then(() => {
      if (!editor.process.stdin.writableEnded) assert.fail("fc8 has quit");
    });
    await Promise.race([body(editor), quitEarly]);
    quitEarly.catch(() => {});
    if (!editor.process.stdin.writableEnded) await editor.disconnectRequest();
    assert.deepEqual(await exit, [0, null]);
  });
}
