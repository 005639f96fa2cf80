// fc8's side of the comparison: the module that a page runs, with rewind recording as it is there.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

/** @import { Module, Page } from "../../web/player/module.ts" */

const SAMPLE_RATE = 22050;

/**
 * @param {Module} module
 * @param {string} text
 */
function allocate(module, text) {
  const bytes = Buffer.from(`${text}\0`);
  const copy = module._malloc(bytes.length);
  module.HEAPU8.set(bytes, copy);
  return copy;
}

/**
 * @param {Module} module
 * @param {string} cart
 * @returns {import("./compare.mjs").Run}
 */
function start(module, cart) {
  const picture = new Uint8Array(128 * 128 * 4);
  const sound = new Float32Array(SAMPLE_RATE);
  const ignore = () => undefined;
  /** @type {Partial<Page>} */
  const page = {
    draw: (rgba) => picture.set(module.HEAPU8.subarray(rgba, rgba + picture.length)),
    play(samples, count) {
      for (let i = 0; i < count; i++) sound[i] = (module.HEAP16[samples / 2 + i] ?? 0) / 32768;
    },
    follow: ignore,
    setTitle: ignore,
    copy: ignore,
    print: ignore,
    exchangePins: ignore,
  };
  Object.assign(module.page, page);
  // The module tells of any failure as a warning in the browser's console.
  let hasFailed = false;
  console.warn = (line) => {
    hasFailed = true;
    console.error(line);
  };

  const path = `/${basename(cart)}`;
  module.FS.writeFile(path, readFileSync(cart));
  const nothing = allocate(module, "");
  module._web_open(allocate(module, path), nothing, nothing, false, false, false);
  module._web_start(SAMPLE_RATE);
  let refreshes = 0;
  return {
    pad: (player, buttons) => module._web_buttons(player, buttons),
    mouse: (x, y, buttons) => module._web_mouse(x, y, 0, 0, buttons),
    tick() {
      if (module._web_step((++refreshes * 1000) / 60, 1) !== 1)
        throw new Error("a refresh at 60 Hz did not run one tick");
    },
    picture,
    hasFailed: () => hasFailed,
  };
}

/**
 * @param {string} folder where Emscripten left fc8-wasm.js and fc8-wasm.wasm
 * @returns {Promise<import("./compare.mjs").Runtime>}
 */
export async function loadFc8(folder) {
  const { default: createModule } = await import(pathToFileURL(join(folder, "fc8-wasm.js")).href);
  // Each run has files of its own, but the code is compiled and warmed up once.
  const compiled = new WebAssembly.Module(readFileSync(join(folder, "fc8-wasm.wasm")));
  /** @type {(imports: WebAssembly.Imports, take: (instance: object) => void) => Promise<void>} */
  const instantiateWasm = (imports, take) => WebAssembly.instantiate(compiled, imports).then(take);
  return async (cart) => start(await createModule({ page: {}, instantiateWasm }), cart);
}
