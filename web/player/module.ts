// The WebAssembly module's interface. src/frontends/web says what each function does.

/** An address in the module's memory, or 0. */
export type Pointer = number;
/** C's `bool`, which goes in as a boolean and comes out as 0 or 1. */
type Flag = number;

export type Command = "menu" | "restart" | "rewind" | "mute" | "screenshot" | "gif" | "copy";

export interface Status {
  hasQuit: boolean;
  isMuted: boolean;
  isPaused: boolean;
  isFullScreen: boolean;
  wantsDevkit: boolean;
  wantsPointerLock: boolean;
}

/** What the module calls. */
export interface Page {
  draw(rgba: Pointer): void;
  play(samples: Pointer, count: number): void;
  follow(status: Status): void;
  setTitle(title: string): void;
  copy(text: string): void;
  print(bytes: Uint8Array): void;
  nameKey(scancode: number): string;
  exchangePins(pins: Pointer, first: number, count: number): void;
}

/** The part of Emscripten's file system that is used. */
export interface FileSystem {
  trackingDelegate: {
    onOpenFile?(path: string): void;
    onWriteToFile?(path: string): void;
    onMovePath?(from: string, to: string): void;
    onDeletePath?(path: string): void;
  };
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  isFile(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  stat(path: string): { mode: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

export interface Module {
  page: Partial<Page>;
  FS: FileSystem;
  /** These two are replaced whenever the memory grows. */
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAP16: Int16Array;
  UTF8ToString(text: Pointer): string;
  _malloc(size: number): Pointer;
  _free(bytes: Pointer): void;

  _web_open(
    cart: Pointer,
    parameter: Pointer,
    settings: Pointer,
    canQuit: boolean,
    canGoFullScreen: boolean,
    edits: boolean,
  ): Flag;
  _web_start(sampleRate: number): void;
  _web_close(): void;
  _web_step(milliseconds: number, soundSpeed: number): number;
  _web_lose_focus(isHidden: boolean): void;
  _web_note_full_screen(isFullScreen: boolean): void;
  _web_command(name: Pointer, down: boolean): void;

  _web_takes_tab(): Flag;
  _web_key_down(scancode: number, isShortcut: boolean): void;
  _web_key_up(scancode: number): void;
  _web_type(text: Pointer): void;
  _web_type_p8scii(character: number): void;
  _web_paste(text: Pointer): void;
  _web_buttons(player: number, buttons: number): void;
  _web_mouse(x: number, y: number, motionX: number, motionY: number, buttons: number): void;
  _web_wheel(steps: number): void;
  _web_pad_connect(name: Pointer): number;
  _web_pad_disconnect(seat: number): void;
  _web_pad_button(seat: number, button: number, down: boolean): void;
  _web_pad_axis(seat: number, axis: number, value: number): void;

  _web_describe(path: Pointer): Pointer;
  _web_title(): Pointer;
  _web_author(): Pointer;
  _web_code_sum(): number;

  _web_keep_displaced(path: Pointer, bytes: Pointer, size: number, modified: number): Pointer;
  _web_check_save(path: Pointer, bytes: Pointer, size: number): Pointer;
  _web_import(path: Pointer, bytes: Pointer, size: number): Pointer;
  _web_states_folder(cart: Pointer, codeSum: number): Pointer;
  _web_release_overlay(cart: Pointer): void;
}
