// All that a running game takes its input from.

import { CartClipboard } from "./clipboard.ts";
import { Keyboard, type KeyboardOwner } from "./keyboard.ts";
import { Mouse } from "./mouse.ts";
import { Pads } from "./pads.ts";
import type { Module } from "../module.ts";
import { pageButtons, pageMouse, PLAYERS } from "../page_globals.ts";
import type { View } from "../view/view.ts";

/** Adds devices of its own at each start, which last until the signal. */
export type Attach = (module: Module, view: View, signal: AbortSignal) => void;

/** As in PlayerOptions. */
interface Reach {
  ownsPage: boolean;
  usesPageGlobals: boolean;
  pageReadsPads: boolean;
  attach?: Attach;
}

export class Devices {
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  readonly clipboard: CartClipboard;
  readonly #pads?: Pads;
  readonly #module: Module;
  readonly #view: View;
  readonly #ownsPage: boolean;
  readonly #usesPageGlobals: boolean;
  readonly #lifetime = new AbortController();
  #touched = 0;
  #pageMouse = "";

  constructor(
    module: Module,
    view: View,
    { ownsPage, usesPageGlobals, pageReadsPads, attach }: Reach,
    hotkeys: Omit<KeyboardOwner, "hasFocus">,
  ) {
    this.#module = module;
    this.#view = view;
    this.#ownsPage = ownsPage;
    this.#usesPageGlobals = usesPageGlobals;
    const { signal } = this.#lifetime;
    const hasFocus = (): boolean => view.hasFocus;
    this.keyboard = new Keyboard(module, { ...hotkeys, hasFocus }, signal);
    this.mouse = new Mouse(module, view.canvas, signal);
    const notify = (message: string): void => view.notify(message);
    this.clipboard = new CartClipboard(module, { hasFocus, notify }, signal);
    if (!pageReadsPads) this.#pads = new Pads(module);
    attach?.(module, view, signal);
  }

  /** Before each step. */
  poll(): void {
    // A pad needs no focus in a frame, which a player with only a pad could never give it.
    this.#pads?.poll(this.#ownsPage || this.#view.hasFocus);
    if (!this.#usesPageGlobals) return;
    for (let player = 0; player < PLAYERS; player++) this.#sendButtons(player);
    this.#sendPageMouse();
  }

  touch(buttons: number): void {
    this.#touched = buttons;
    this.#sendButtons(0);
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.mouse.releaseAll();
  }

  close(): void {
    this.#lifetime.abort();
  }

  /** Only when it changes, so that a real mouse works beside it. */
  #sendPageMouse(): void {
    const [x, y, buttons] = pageMouse();
    if (x === undefined || y === undefined || this.#pageMouse === `${x} ${y} ${buttons}`) return;
    this.#pageMouse = `${x} ${y} ${buttons}`;
    this.#module._web_mouse(x, y, 0, 0, buttons ?? 0);
  }

  #sendButtons(player: number): void {
    const fromPage = this.#usesPageGlobals ? pageButtons(player) : 0;
    this.#module._web_buttons(player, fromPage | (player === 0 ? this.#touched : 0));
  }
}
