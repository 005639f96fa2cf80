// npm run build -- [FOLDER]: makes FOLDER/runtime/ and FOLDER/site/ around the modules in FOLDER.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { bundle, root } from "./bundle.mjs";
import { licenceComment } from "./licences.mjs";
import { siteFiles } from "./site.mjs";

/** @type {import("esbuild").Plugin} */
const fetchedWasm = {
  name: "fetched-wasm",
  setup(bundler) {
    const path = join(root, "web/page/fetched_wasm.ts");
    bundler.onResolve({ filter: /^fc8-wasm$/ }, () => ({ path }));
  },
};

/**
 * @param {string} folder
 * @param {Iterable<[string, string | Uint8Array]>} files
 */
async function replaceFolder(folder, files) {
  await rm(folder, { recursive: true, force: true });
  for (const [name, contents] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
}

const buildFolder = resolve(process.argv[2] ?? "build-web");
const banner = await licenceComment(buildFolder);
const forPage = { banner: { js: banner }, globalName: "fc8" };
const player = await bundle("web/page/main.ts", buildFolder, forPage);
const fetchingPlayer = await bundle("web/page/main.ts", buildFolder, {
  ...forPage,
  plugins: [fetchedWasm],
});
await replaceFolder(join(buildFolder, "runtime"), [
  ["player.js", player],
  ["player-without-wasm.js", fetchingPlayer],
  ["player.wasm", await readFile(join(buildFolder, "fc8-wasm.wasm"))],
  ["page.html", await readFile(join(root, "web/page/page.html"))],
]);
await replaceFolder(join(buildFolder, "site"), [
  ...(await siteFiles(buildFolder, banner)),
  ["fc8-player.js", player],
]);
