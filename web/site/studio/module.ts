// What only the site's module has. src/frontends/web/studio says what each function does.

import type { Module, Pointer } from "../../player/module.ts";

export interface StudioStatus {
  /** Of the open cart, or "". */
  path: string;
  hasUnsaved: boolean;
}

/** What the module calls. */
export interface StudioPage {
  follow(status: StudioStatus): void;
  /** Puts the game that is played into the drive, and returns its cart's path there. */
  copyGame(): string;
  /** A file, or a folder as a zip. */
  download(path: string): void;
}

export interface StudioModule extends Module {
  studioPage: StudioPage;
  _web_is_editing(): number;
  _web_drop(path: Pointer): void;
  _web_send_key(
    name: Pointer,
    scancode: number,
    modifiers: number,
    isDown: boolean,
    isRepeat: boolean,
  ): number;
  _web_send_text(text: Pointer, modifiers: number): number;
  _web_send_mouse(
    x: number,
    y: number,
    modifiers: number,
    button: number,
    clicks: number,
    wheel: number,
  ): number;
}
