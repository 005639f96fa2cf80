// The keyboard, as buttons by each key's place and as text by what it types.

import type { Command, Module } from "../module.ts";
import { lend } from "../runtime.ts";
import { keyName, SCANCODES } from "./scancodes.ts";

export const BROWSER_KEYS = new Set(["F5", "F11", "F12", "PrintScreen"]);

/** Keys that stat(31) reports although they print nothing. */
const TYPED_CODES: Partial<Record<string, number>> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Delete: 127,
};
const FIRST_CONTROL_LETTER = 192;

export interface KeyboardOwner {
  hasFocus(): boolean;
  command(command: Command): void;
  toggleFullScreen(): void;
}

/** Ctrl or Command, but not the AltGr that Windows reports as Ctrl+Alt. */
export function hasControl(event: KeyboardEvent | MouseEvent): boolean {
  return event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
}

/** The one printed on the key or, in a layout with no Latin letters, the one in its place. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const letter = /^[ -~]$/.test(key) ? key : code.replace(/^Key/, "");
  return /^[a-z]$/i.test(letter) ? letter.toLowerCase() : "";
}

/** The only two that a game takes from the browser. */
export function shortcutOf(event: KeyboardEvent): "mute" | "full-screen" | undefined {
  if (event.ctrlKey && !event.altKey && !event.shiftKey && letterOf(event) === "m") return "mute";
  return event.altKey && event.key === "Enter" ? "full-screen" : undefined;
}

export class Keyboard {
  readonly #module: Module;
  readonly #owner: KeyboardOwner;
  readonly #held = new Set<number>();
  /** Only a key's press tells what the layout has printed on it. */
  readonly #printed = new Map<number, string>();

  constructor(module: Module, owner: KeyboardOwner, signal: AbortSignal) {
    this.#module = module;
    this.#owner = owner;
    window.addEventListener("keydown", (event) => this.#press(event), { signal });
    // Wherever the focus has gone, and whoever stops the event.
    window.addEventListener("keyup", (event) => this.#release(event), { signal, capture: true });
  }

  nameKey(scancode: number): string {
    return this.#printed.get(scancode) ?? keyName(scancode);
  }

  releaseAll(): void {
    for (const scancode of this.#held) this.#module._web_key_up(scancode);
    this.#held.clear();
  }

  #press(event: KeyboardEvent): void {
    if (!this.#owner.hasFocus() || event.isComposing || BROWSER_KEYS.has(event.code)) return;
    if (this.#obeyShortcut(event)) return;
    if (hasControl(event) && letterOf(event) === "c") this.#owner.command("copy");
    this.#type(event);

    const scancode = SCANCODES.get(event.code);
    if (scancode === undefined) return;
    const hasModifier = hasControl(event) || event.altKey;
    const isLeaving = event.code === "Tab" && (hasModifier || !this.#module._web_takes_tab());
    if (!hasModifier && !isLeaving) event.preventDefault();
    if (event.repeat) return;
    if (/^[!-~]$/.test(event.key) && !event.shiftKey && !hasModifier) {
      this.#printed.set(scancode, event.key.toUpperCase());
    }
    // Ctrl and Alt can be game buttons, so the arrows still steer under them.
    const isShortcut = hasModifier && /^(.|F\d+)$/u.test(event.key) && event.key !== " ";
    this.#held.add(scancode);
    this.#module._web_key_down(scancode, isShortcut || isLeaving);
  }

  #obeyShortcut(event: KeyboardEvent): boolean {
    const shortcut = shortcutOf(event);
    if (shortcut === "mute" && !event.repeat) this.#owner.command("mute");
    if (shortcut === "full-screen" && !event.repeat) this.#owner.toggleFullScreen();
    if (shortcut) event.preventDefault();
    return shortcut !== undefined;
  }

  #type(event: KeyboardEvent): void {
    const module = this.#module;
    const code = TYPED_CODES[event.key];
    if (code) {
      module._web_type_p8scii(code);
    } else if (hasControl(event)) {
      const letter = letterOf(event);
      if (letter) module._web_type_p8scii(FIRST_CONTROL_LETTER + parseInt(letter, 36) - 10);
    } else if (/^.$/u.test(event.key)) {
      lend(module, event.key, (text) => module._web_type(text));
    }
  }

  #release(event: KeyboardEvent): void {
    // macOS reports no release of the keys that were let go under Command.
    if (event.key === "Meta") this.releaseAll();
    const scancode = SCANCODES.get(event.code);
    if (scancode !== undefined && this.#held.delete(scancode)) this.#module._web_key_up(scancode);
  }
}
