// Gathers the files of the site.

import { Resvg } from "@resvg/resvg-js";
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, root } from "./bundle.mjs";

/** @typedef {Map<string, string | Uint8Array>} Files */

/**
 * @param {string} folder from the repository's root
 * @param {string} prefix for each name
 * @returns {Promise<Files>}
 */
async function readFolder(folder, prefix) {
  /** @type {Files} */
  const files = new Map();
  for (const name of (await readdir(join(root, folder))).sort()) {
    files.set(prefix + name, await readFile(join(root, folder, name)));
  }
  return files;
}

/**
 * The margin lets a phone cut the icon to any shape.
 * @param {Buffer} logo an SVG of 128 by 128
 * @param {number} size
 * @returns {Uint8Array}
 */
function appIcon(logo, size) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-64 -64 256 256">${logo}</svg>`;
  const fitTo = /** @type {const} */ ({ mode: "width", value: size });
  const options = { background: "#13121f", fitTo, font: { loadSystemFonts: false } };
  return new Resvg(svg, options).render().asPng();
}

/**
 * @param {Files} files
 * @param {string} buildFolder
 * @returns {Promise<string>}
 */
function serviceWorker(files, buildFolder) {
  const hash = createHash("sha256");
  for (const [name, contents] of files) hash.update(name).update(contents);
  const addresses = [...files.keys()].map((name) => (name === "index.html" ? "./" : name));
  return bundle("web/site/worker/service_worker.ts", buildFolder, {
    define: {
      SITE_FILES: JSON.stringify(addresses),
      SITE_VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)),
    },
  });
}

/**
 * @param {string} buildFolder
 * @param {string} banner
 * @returns {Promise<Files>}
 */
export async function siteFiles(buildFolder, banner) {
  const carts = await readFolder("carts", "carts/");
  const logo = await readFile(join(root, "packaging/fc8.svg"));
  const files = new Map([...(await readFolder("web/site/static", "")), ...carts]);
  files.set("icon.svg", logo);
  for (const size of [192, 512]) files.set(`icon-${size}.png`, appIcon(logo, size));
  const script = await bundle("web/site/main.ts", join(buildFolder, "with-studio"), {
    banner: { js: banner },
    define: { BUNDLED_CARTS: JSON.stringify([...carts.keys()]) },
  });
  files.set("site.js", script);
  return files.set("service-worker.js", await serviceWorker(files, buildFolder));
}
