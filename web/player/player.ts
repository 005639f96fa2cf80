// A game in a page: ties its machine to its view, the display and the life of the tab.

import type { CartFile } from "./carts.ts";
import type { Attach } from "./input/devices.ts";
import { isAnyPadPressed } from "./input/pads.ts";
import { Machine } from "./machine.ts";
import { defineGlobals } from "./page_globals.ts";
import { baseName } from "./runtime.ts";
import { unpackSaves } from "./saves/archive.ts";
import { Speaker } from "./speaker.ts";
import { createView } from "./view/create.ts";
import type { Action, View } from "./view/view.ts";

export interface PlayerOptions {
  /** The first is played. The rest are there for it to load or include. */
  carts: CartFile[];
  /** Tells the game's own files from those of others on the origin. By default, the cart's name. */
  storageName?: string;
  /** The text of a settings.txt, which holds where the player has chosen nothing. */
  settings?: string;
  /** The game takes keys with no focus, and may set the title. */
  ownsPage?: boolean;
  /** The game uses pico8_gpio and pico8_buttons. */
  usesPageGlobals?: boolean;
  /** The page passes pads on in pico8_buttons, so the game must not read them too. */
  pageReadsPads?: boolean;
  /** stat(6) */
  parameter?: string;
  /** Leaves out the start screen, for a player that is made inside a gesture. */
  autostart?: boolean;
  /** With it, the menu has "shutdown". Without, a cart that quits is back at the start screen. */
  onQuit?: () => void;
  /** For the site: starts in the studio, on the cart with this path or with "" at the prompt. */
  edits?: string;
  attach?: Attach;
}

/** The events by which a browser lets sound start. */
const GESTURES = ["keydown", "mousedown", "touchend"];

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export class Player {
  /** Resolves once the start screen, the game or the reason why there is none is on show. */
  readonly ready: Promise<void>;
  readonly #options: PlayerOptions;
  readonly #view: View;
  readonly #lifetime = new AbortController();
  #machine?: Machine;
  #speaker?: Speaker;
  #isStarting = false;
  #padWasPressed = false;
  #awaitsFrame = false;
  #destruction?: Promise<void>;

  constructor(host: HTMLElement | View, options: PlayerOptions) {
    this.#options = options;
    this.#view = host instanceof HTMLElement ? createView(host, options) : host;
    if (options.usesPageGlobals) defineGlobals();
    if (options.autostart) this.#wakeSpeaker();
    this.#listenToView();
    this.#listenToPage();
    this.ready = this.#load().catch((error: unknown) => this.#fail(error));
  }

  /** The host is free at once. Resolves when the saves are stored. */
  destroy(): Promise<void> {
    if (this.#destruction) return this.#destruction;
    this.#lifetime.abort();
    this.#speaker?.close();
    this.#view.destroy();
    this.#destruction = this.#machine?.destroy() ?? Promise.resolve();
    this.#machine = undefined;
    return this.#destruction;
  }

  /** This game's, as a zip. Rejects with a sentence for the player. */
  async downloadSaves(): Promise<void> {
    (await this.#upToDate()).download();
  }

  /** Resolves to a sentence for the player, or rejects with one. */
  async importSaves(files: File[]): Promise<string> {
    const saves = await unpackSaves(files);
    const machine = await this.#upToDate();
    const outcome = machine.import(saves);
    await machine.home.flush();
    return outcome;
  }

  async #load(): Promise<void> {
    const { carts, storageName, settings = "", ownsPage = false, onQuit } = this.#options;
    const machine = await Machine.load(this.#view, {
      carts,
      storageName: storageName || (carts[0]?.name ?? ""),
      parameter: this.#options.parameter ?? "",
      settings,
      ownsPage,
      usesPageGlobals: this.#options.usesPageGlobals ?? false,
      pageReadsPads: this.#options.pageReadsPads ?? false,
      canQuit: onQuit !== undefined,
      edits: this.#options.edits,
      attach: this.#options.attach,
    });
    if (this.#lifetime.signal.aborted) return machine.destroy();
    this.#machine = machine;
    if (this.#options.autostart) await this.#start();
    else this.#showStart(machine);
  }

  async #upToDate(): Promise<Machine> {
    await this.ready;
    await this.#machine?.home.pull();
    if (!this.#machine) throw new Error("There is no game.");
    return this.#machine;
  }

  #fail(error: unknown): void {
    void this.#machine?.abandon();
    this.#machine = undefined;
    this.#speaker?.sleep();
    this.#view.showFailure(messageOf(error));
  }

  #showStart({ cart }: Machine): void {
    this.#view.showStart(cart.title || baseName(cart.path), cart.label);
    if (this.#options.ownsPage) this.#requestFrame();
  }

  /** Another tab may have played on while this one showed its start screen. */
  async #start(): Promise<void> {
    if (this.#isStarting) return;
    this.#isStarting = true;
    this.#wakeSpeaker();
    await this.#machine?.home.pull();
    this.#isStarting = false;
    this.#machine?.start(this.#speaker);
    this.#requestFrame();
  }

  #startOrFail(): void {
    this.#start().catch((error: unknown) => this.#fail(error));
  }

  #wakeSpeaker(): void {
    try {
      this.#speaker ??= new Speaker();
      this.#speaker.wake();
    } catch {
      this.#view.notify("This browser gives the game no sound.");
    }
  }

  #requestFrame(): void {
    if (this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    requestAnimationFrame((now) => {
      this.#awaitsFrame = false;
      try {
        if (this.#machine && !document.hidden) this.#step(this.#machine, now);
      } catch (error) {
        console.error(error);
        this.#fail(`fc8 has stopped: ${messageOf(error)}`);
      }
    });
  }

  #step(machine: Machine, now: number): void {
    if (machine.isRunning) {
      machine.step(now);
      if (machine.hasQuit) this.#quit(machine);
      else this.#requestFrame();
    } else if (this.#options.ownsPage) {
      this.#waitForPad();
    }
  }

  /** On the release, so that the press does not reach the game. */
  #waitForPad(): void {
    const isPressed = isAnyPadPressed();
    if (this.#padWasPressed && !isPressed) {
      this.#view.hideStart();
      this.#startOrFail();
    }
    this.#padWasPressed = isPressed;
    this.#requestFrame();
  }

  #quit(machine: Machine): void {
    machine.stop();
    this.#speaker?.sleep();
    this.#showStart(machine);
    this.#options.onQuit?.();
  }

  #act(action: Action): void {
    if (action === "full-screen") this.#view.setFullScreen(!this.#view.isFullScreen);
    else if (action === "download-saves") this.#tell(this.downloadSaves());
    else this.#machine?.command(action);
  }

  #tell(outcome: Promise<unknown>): void {
    outcome.then(
      (sentence) => typeof sentence === "string" && this.#view.notify(sentence),
      (error: unknown) => this.#view.notify(messageOf(error)),
    );
  }

  #listenToView(): void {
    this.#view.listen({
      start: () => this.#startOrFail(),
      buttons: (mask) => this.#machine?.touch(mask),
      rewind: (isHeld) => this.#machine?.command("rewind", isHeld),
      action: (action) => this.#act(action),
      importSaves: (files) => this.#tell(this.importSaves(files)),
    });
  }

  #listenToPage(): void {
    const { signal } = this.#lifetime;
    const { root } = this.#view;
    const wake = (): void => {
      if (this.#machine?.isRunning) this.#speaker?.wake();
    };
    const pull = (): void => void this.#machine?.home.pull();
    const blur = (): void => this.#machine?.loseFocus(false);
    // A phone may end a hidden tab with no further word.
    const hide = (): void => {
      this.#machine?.loseFocus(true);
      this.#speaker?.sleep();
    };
    const show = (): void => {
      pull();
      wake();
      this.#requestFrame();
    };
    for (const type of GESTURES) window.addEventListener(type, wake, { signal, capture: true });
    root.addEventListener("focusin", pull, { signal });
    root.addEventListener("focusout", blur, { signal });
    window.addEventListener("focus", show, { signal });
    window.addEventListener("blur", blur, { signal });
    window.addEventListener("pagehide", hide, { signal });
    window.addEventListener("pageshow", show, { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? hide() : show()), {
      signal,
    });
  }
}
