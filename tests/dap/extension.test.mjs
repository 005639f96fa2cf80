// The .vsix that FC8_VSIX names, with a stand-in for VS Code.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { compileFunction } from "node:vm";
import { strFromU8, unzipSync } from "fflate";
import { fc8 } from "./harness.mjs";

const files = unzipSync(readFileSync(process.env.FC8_VSIX));
const about = JSON.parse(strFromU8(files["extension/package.json"]));

const query = (file, path) =>
  execFileSync("xmllint", ["--xpath", path, "-"], { input: files[file] }).toString().trim();

test("the manifests are well formed, and agree with what is packed", () => {
  const identity = (name) =>
    query("extension.vsixmanifest", `string(//*[local-name()="Identity"]/@${name})`);
  assert.deepEqual(["Id", "Publisher", "Version"].map(identity), [
    about.name,
    about.publisher,
    about.version,
  ]);
  assert.equal(execFileSync(fc8, ["-version"]).toString(), `fc8 ${about.version}\n`);
  for (const [, path] of query("extension.vsixmanifest", "//@Path").matchAll(/"(.*?)"/g))
    assert.ok(files[path], path);
  const types = query("[Content_Types].xml", "//@Extension");
  for (const name of Object.keys(files).filter((file) => file.startsWith("extension")))
    assert.ok(types.includes(`".${name.split(".").pop()}"`), name);
});

test("the extension starts fc8 -dap, on the open cart if there is no launch.json", () => {
  const registered = {};
  const settings = {};
  const vscode = {
    debug: {
      registerDebugAdapterDescriptorFactory: (type, factory) => (registered[type] = { ...factory }),
      registerDebugConfigurationProvider: (type, provider) =>
        Object.assign(registered[type], provider),
    },
    workspace: { getConfiguration: (section) => ({ get: (key) => settings[`${section}.${key}`] }) },
    DebugAdapterExecutable: Array,
  };
  const module = { exports: /** @type {Record<string, Function>} */ ({}) };
  compileFunction(strFromU8(files[`extension/${about.main}`]), ["module", "require"])(
    module,
    (name) => (name === "vscode" ? vscode : createRequire(import.meta.url)(name)),
  );
  module.exports.activate({ subscriptions: [] });

  const [{ type, initialConfigurations }] = about.contributes.debuggers;
  const [setting] = Object.keys(about.contributes.configuration.properties);
  const workspaceFolder = { uri: { fsPath: tmpdir() } };
  const describe = () => registered[type].createDebugAdapterDescriptor({ workspaceFolder });
  settings[setting] = `${fc8}-absent`;
  assert.throws(describe, /Cannot run .*-absent/);
  settings[setting] = fc8;
  assert.deepEqual(describe(), [fc8, ["-dap"], { cwd: tmpdir() }]);
  assert.deepEqual(
    registered[type].resolveDebugConfiguration(workspaceFolder, {}),
    initialConfigurations[0],
  );
});
