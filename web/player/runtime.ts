// Makes an instance of the module, and carries text, bytes, pictures and files across to it.

import createModule from "fc8-wasm";
import type { Module, Pointer } from "./module.ts";

export const PICTURE_SIZE = 128;

const OLD_BROWSER =
  "This browser cannot run the game. It needs WebAssembly with SIMD, as in Safari 16.4 " +
  "(iOS 16.4), Chrome 96 or Firefox 100, or later.";

/** Rejects with a sentence for the player if the browser refuses the module. */
export async function createRuntime(): Promise<Module> {
  try {
    return await createModule({ page: {} });
  } catch (error) {
    // Emscripten passes on only the text of the browser's error.
    if (!String(error).includes("CompileError")) throw error;
    throw new Error(OLD_BROWSER, { cause: error });
  }
}

/** Copies bytes, or text as UTF-8, with a zero after them. The caller frees the copy. */
export function allocate(module: Module, content: string | Uint8Array): Pointer {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const copy = module._malloc(bytes.length + 1);
  if (!copy) throw new Error("out of memory");
  module.HEAPU8.set(bytes, copy);
  module.HEAPU8[copy + bytes.length] = 0;
  return copy;
}

/** Lends the module a copy, for the length of one call. */
export function lend<T>(
  module: Module,
  content: string | Uint8Array,
  call: (copy: Pointer) => T,
): T {
  const copy = allocate(module, content);
  try {
    return call(copy);
  } finally {
    module._free(copy);
  }
}

/** For the module's functions that take a file. Returns why it was refused, or "". */
export function passFile(
  module: Module,
  path: string,
  bytes: Uint8Array,
  call: (path: Pointer, bytes: Pointer, size: number) => Pointer,
): string {
  const refusal = lend(module, path, (name) =>
    lend(module, bytes, (copy) => call(name, copy, bytes.length)),
  );
  return module.UTF8ToString(refusal);
}

export function readPicture(module: Module, rgba: Pointer): ImageData {
  const bytes = module.HEAPU8.buffer.slice(rgba, rgba + 4 * PICTURE_SIZE * PICTURE_SIZE);
  return new ImageData(new Uint8ClampedArray(bytes), PICTURE_SIZE);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Makes the folders on the way. */
export function writeFile(module: Module, path: string, bytes: Uint8Array, modified: number): void {
  module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  module.FS.writeFile(path, bytes);
  module.FS.utime(path, modified, modified);
}
