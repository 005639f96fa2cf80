// What the site adds to a player for the studio: input, the drive and the address.

import type { CartFile } from "../../player/index.ts";
import type { Module } from "../../player/module.ts";
import { lend } from "../../player/runtime.ts";
import type { View } from "../../player/view/view.ts";
import { copyToDrive, downloadPath, DRIVE } from "./drive.ts";
import { takeKeys, takeMouse } from "./input.ts";
import type { StudioModule, StudioStatus } from "./module.ts";

/** The path of the cart that the address asks to edit, "" for the prompt, or nothing. */
export function editedCart(query: URLSearchParams): string | undefined {
  const name = query.get("edit");
  if (name === null) return undefined;
  return name && !name.split("/").includes("..") ? DRIVE + name : "";
}

function addressOf(path: string): string {
  const name = path.startsWith(DRIVE) ? path.slice(DRIVE.length) : "";
  return name ? `?${new URLSearchParams({ edit: name }).toString()}` : "?edit";
}

export class Studio {
  readonly #game: CartFile[];
  #module?: StudioModule;
  /** Once the studio has been opened. */
  #status?: StudioStatus;

  /** `game` is what the player was given, of which a copy can be edited. */
  constructor(game: CartFile[]) {
    this.#game = game;
  }

  get isOpen(): boolean {
    return this.#status !== undefined;
  }

  /** For PlayerOptions. */
  readonly attach = (player: Module, view: View, signal: AbortSignal): void => {
    const module = (this.#module = player as StudioModule);
    module.studioPage = {
      follow: (status) => this.#follow(status),
      copyGame: () => copyToDrive(module, this.#game),
      download: (path) => downloadPath(module, path),
    };
    takeKeys(module, view, signal);
    takeMouse(module, view.canvas, signal);
    const warn = (event: BeforeUnloadEvent): void => {
      if (this.#status?.hasUnsaved) event.preventDefault();
    };
    window.addEventListener("beforeunload", warn, { signal });
    signal.addEventListener("abort", () => (this.#module = this.#status = undefined));
  };

  /** They stay in the drive. The first is opened, or imported. */
  drop(files: CartFile[]): void {
    const module = this.#module;
    if (!module || files.length === 0) return;
    lend(module, copyToDrive(module, files), (path) => module._web_drop(path));
  }

  /** So that a reload comes back to the cart. */
  #follow(status: StudioStatus): void {
    if (status.path !== this.#status?.path) {
      history.replaceState(history.state, "", addressOf(status.path));
    }
    this.#status = status;
  }
}
