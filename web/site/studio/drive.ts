// The folder of the author's carts. It is in the home, and so is kept in the browser.

import { zipSync } from "fflate";
import { download } from "../../player/download.ts";
import type { CartFile } from "../../player/index.ts";
import type { Module } from "../../player/module.ts";
import { baseName, writeFile } from "../../player/runtime.ts";
import { HOME } from "../../player/saves/home.ts";

export const DRIVE = `${HOME}carts/`;

/** Returns the first file's path. Several get a folder, and none replaces a different file. */
export function copyToDrive(module: Module, files: CartFile[]): string {
  const { FS } = module;
  const fits = (path: string, bytes: Uint8Array): boolean =>
    !FS.analyzePath(path).exists ||
    (FS.isFile(FS.stat(path).mode) && indexedDB.cmp(FS.readFile(path), bytes) === 0);
  const [, stem = "", ending = ""] = /^([^.]*)(.*)$/.exec(baseName(files[0]?.name ?? "")) ?? [];
  for (let number = 1; ; number++) {
    const start = DRIVE + (number > 1 ? `${stem}_${number}` : stem);
    const placeOf = (name: string): string =>
      files.length > 1 ? `${start}/${name}` : start + ending;
    if (!files.every(({ name, bytes }) => fits(placeOf(name), bytes))) continue;
    for (const { name, bytes } of files) writeFile(module, placeOf(name), bytes, Date.now());
    return placeOf(files[0]?.name ?? "");
  }
}

function filesUnder({ FS }: Module, folder: string): [string, Uint8Array][] {
  const walk = (prefix: string): [string, Uint8Array][] =>
    FS.readdir(`${folder}/${prefix}`)
      .filter((name) => !name.startsWith("."))
      .flatMap((name) => {
        const path = `${folder}/${prefix}${name}`;
        return FS.isFile(FS.stat(path).mode)
          ? [[prefix + name, FS.readFile(path)]]
          : walk(`${prefix}${name}/`);
      });
  return walk("");
}

export function downloadPath(module: Module, path: string): void {
  const { FS } = module;
  if (FS.isFile(FS.stat(path).mode)) download(baseName(path), FS.readFile(path));
  else download(`${baseName(path)}.zip`, zipSync(Object.fromEntries(filesUnder(module, path))));
}
