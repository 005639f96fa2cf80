// One game on the module: its shell, frames, sound and stored files, from loading to closing.

import { installCarts, type CartFile, type InstalledCart } from "./carts.ts";
import { download } from "./download.ts";
import { type Attach, Devices } from "./input/devices.ts";
import type { Command, Module, Page, Pointer, Status } from "./module.ts";
import { exchangePins } from "./page_globals.ts";
import { allocate, baseName, createRuntime, lend, readPicture } from "./runtime.ts";
import type { Save } from "./saves/archive.ts";
import { describeFailure, Home, type HomeListener } from "./saves/home.ts";
import { checkSaves, downloadHome, mergeSaves } from "./saves/transfer.ts";
import type { Speaker } from "./speaker.ts";
import type { View } from "./view/view.ts";

const LONGEST_LINE = 1 << 16;

export interface MachineOptions {
  carts: CartFile[];
  storageName: string;
  parameter: string;
  settings: string;
  ownsPage: boolean;
  usesPageGlobals: boolean;
  pageReadsPads: boolean;
  canQuit: boolean;
  edits?: string;
  attach?: Attach;
}

export class Machine {
  readonly cart: InstalledCart;
  readonly home: Home;
  readonly #module: Module;
  readonly #view: View;
  readonly #options: MachineOptions;
  readonly #parameter: Pointer;
  readonly #settings: Pointer;
  /** Only while the game runs. */
  #devices?: Devices;
  #speaker?: Speaker;
  #isOpen = false;
  /** A page's setter runs in mid-tick. What it causes, such as a blur, must wait for the end. */
  #isInSetter = false;
  #hasQuit = false;
  #wasFullScreen = false;
  #captures: string[] = [];
  #hasToldOfOtherTab = false;
  /** It waits for the game to run, when somebody is looking. */
  #storageNotice = "";

  /** Rejects with the reason if the cart cannot be played. */
  static async load(view: View, options: MachineOptions): Promise<Machine> {
    const machine = new Machine(await createRuntime(), view, options);
    await machine.home.pull();
    machine.#open();
    return machine;
  }

  private constructor(module: Module, view: View, options: MachineOptions) {
    this.#module = module;
    this.#view = view;
    this.#options = options;
    const { edits, storageName } = options;
    this.cart =
      edits === undefined
        ? installCarts(module, storageName, options.carts)
        : { path: edits, title: "the studio", author: "", label: null, codeSum: 0 };
    this.#parameter = allocate(module, options.parameter);
    this.#settings = allocate(module, options.settings);
    const listener: HomeListener = {
      failed: (error) => {
        this.#storageNotice = `Progress is not saved: ${describeFailure(error)}. You can download it.`;
      },
      displaced: () => this.#tellOfOtherTab(),
      wroteOutside: (path) => this.#captures.push(path),
    };
    const game = { name: storageName, codeSum: this.cart.codeSum };
    this.home = new Home(module, listener, edits === undefined ? game : undefined);
    module.page = this.#page();
  }

  get isRunning(): boolean {
    return this.#devices !== undefined;
  }

  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  start(speaker: Speaker | undefined): void {
    // For the settings as they are by now.
    this.stop();
    this.#speaker = speaker;
    this.#devices = new Devices(this.#module, this.#view, this.#options, {
      command: (command) => this.command(command),
      toggleFullScreen: () => this.#view.setFullScreen(!this.#view.isFullScreen),
    });
    this.#module._web_start(speaker?.sampleRate ?? 0);
  }

  /** Ends the game as quitting does. It can be started again. */
  stop(): void {
    this.#close();
    this.#open();
  }

  async destroy(): Promise<void> {
    if (this.#isInSetter) await Promise.resolve();
    this.#close();
    await this.home.close();
  }

  /** After a trap the module cannot be called, but what it has written is still stored. */
  async abandon(): Promise<void> {
    this.#isOpen = false;
    await this.destroy();
  }

  step(now: number): void {
    if (this.#storageNotice) this.#view.notify(this.#storageNotice);
    this.#storageNotice = "";
    this.#devices?.poll();
    this.#wasFullScreen = this.#view.isFullScreen;
    this.#module._web_note_full_screen(this.#wasFullScreen);
    if (this.#module._web_step(now, this.#speaker?.speed ?? 1) > 0) this.#speaker?.flush();
    this.#handOver();
  }

  command(command: Command, isDown = true): void {
    const module = this.#module;
    if (this.#isInSetter) queueMicrotask(() => this.command(command, isDown));
    if (this.#isInSetter || !this.#isOpen) return;
    lend(module, command, (name) => module._web_command(name, isDown));
    this.#handOver();
  }

  touch(buttons: number): void {
    this.#devices?.touch(buttons);
  }

  loseFocus(isHidden: boolean): void {
    if (this.#isInSetter) queueMicrotask(() => this.loseFocus(isHidden));
    if (this.#isInSetter || !this.#isOpen) return;
    this.#devices?.releaseAll();
    this.#module._web_lose_focus(isHidden);
    this.home.push(true);
  }

  download(): void {
    this.loseFocus(false);
    const name = baseName(this.cart.path).replace(/(\.p8)?\.(p8|png|rom)$/i, "");
    downloadHome(this.home, name || "fc8");
  }

  /** A running game starts over from them. Returns a sentence for the player, or throws one. */
  import(saves: Save[]): string {
    const checked = checkSaves(this.#module, saves, this.cart);
    const wasRunning = this.isRunning;
    this.#close();
    try {
      return mergeSaves(this.#module, checked, this.cart);
    } finally {
      if (wasRunning) this.start(this.#speaker);
      else this.#open();
    }
  }

  #open(): void {
    const module = this.#module;
    const { ownsPage, canQuit } = this.#options;
    const edits = this.#options.edits !== undefined;
    const canGoFullScreen = document.fullscreenEnabled || !ownsPage;
    this.#wasFullScreen = false;
    this.#isOpen = !!lend(module, this.cart.path, (path) =>
      module._web_open(path, this.#parameter, this.#settings, canQuit, canGoFullScreen, edits),
    );
    if (!this.#isOpen) throw new Error("There is no memory for the game.");
  }

  #close(): void {
    this.#devices?.close();
    this.#devices = undefined;
    if (this.#isOpen) this.#module._web_close();
    this.#isOpen = false;
    this.#handOver();
  }

  /** Gives the browser the files that the module has written. */
  #handOver(): void {
    this.home.push();
    const { FS } = this.#module;
    for (const path of this.#captures.splice(0)) {
      download(baseName(path), FS.readFile(path));
      FS.writeFile(path, new Uint8Array()); // the name stays taken
    }
  }

  #tellOfOtherTab(): void {
    if (this.#hasToldOfOtherTab) return;
    this.#hasToldOfOtherTab = true;
    this.#view.notify('This game is open twice. The other one\'s save is kept in "earlier saves".');
  }

  #follow(status: Status): void {
    this.#hasQuit = status.hasQuit;
    this.#view.showStatus(status);
    this.#devices?.mouse.follow(status);
    if (status.isFullScreen !== this.#wasFullScreen) this.#view.setFullScreen(status.isFullScreen);
    this.#wasFullScreen = status.isFullScreen;
  }

  #page(): Page {
    const module = this.#module;
    const { ownsPage, usesPageGlobals } = this.#options;
    const context = this.#view.canvas.getContext("2d", { alpha: false });
    const decoder = new TextDecoder();
    let line = "";
    return {
      draw: (rgba) => context?.putImageData(readPicture(module, rgba), 0, 0),
      play: (at, count) => this.#speaker?.add(module.HEAP16.subarray(at / 2, at / 2 + count)),
      follow: (status) => this.#follow(status),
      setTitle: (title) => {
        if (ownsPage) document.title = title;
      },
      copy: (text) => this.#devices?.clipboard.copy(text),
      print: (bytes) => {
        const lines = (line + decoder.decode(bytes, { stream: true })).split("\n");
        line = (lines.at(-1) ?? "").length < LONGEST_LINE ? (lines.pop() ?? "") : "";
        for (const text of lines) console.log(text);
      },
      nameKey: (scancode) => this.#devices?.keyboard.nameKey(scancode) ?? "",
      exchangePins: (pins, first, count) => {
        if (!usesPageGlobals) return;
        this.#isInSetter = true;
        exchangePins(module.HEAPU8.subarray(pins), first, count);
        this.#isInSetter = false;
      },
    };
  }
}
