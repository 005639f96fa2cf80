// Keys and the mouse for the studio, which sees them before the player does.

import { BROWSER_KEYS, hasControl, letterOf, shortcutOf } from "../../player/input/keyboard.ts";
import { pixelOf, wheelSteps } from "../../player/input/mouse.ts";
import { SCANCODES } from "../../player/input/scancodes.ts";
import { lend } from "../../player/runtime.ts";
import type { View } from "../../player/view/view.ts";
import type { StudioModule } from "./module.ts";

/** As in src/ui/event.h. A browser numbers the mouse buttons alike. */
const WITH = { shift: 1, control: 2, alt: 4 };
const MOUSE_BUTTONS = [1, 2, 4];
const DOUBLE_CLICK_MS = 400;

function modifiersOf(event: KeyboardEvent | MouseEvent): number {
  const hasAlt = event.altKey && !event.getModifierState("AltGraph");
  return (
    (event.shiftKey ? WITH.shift : 0) |
    (hasControl(event) ? WITH.control : 0) |
    (hasAlt ? WITH.alt : 0)
  );
}

function nameOf(event: KeyboardEvent): string {
  return letterOf(event) || (/^Digit(\d)$/.exec(event.code)?.[1] ?? event.key);
}

/** A Mac's Alt makes other characters, but elsewhere it leaves a letter as it is. */
function textOf(event: KeyboardEvent): string {
  const isShortcut =
    hasControl(event) || (modifiersOf(event) & WITH.alt && /^[a-z\d]$/i.test(event.key));
  return !isShortcut && /^.$/u.test(event.key) ? event.key : "";
}

export function takeKeys(module: StudioModule, view: View, signal: AbortSignal): void {
  const held = new Map<number, string>();
  const send = (name: string, scancode: number, modifiers: number, isRepeat = false): boolean =>
    !!lend(module, name, (copy) =>
      module._web_send_key(copy, scancode, modifiers, held.has(scancode), isRepeat),
    );
  const release = (scancode: number, modifiers: number): void => {
    const name = held.get(scancode);
    held.delete(scancode);
    if (name !== undefined) send(name, scancode, modifiers);
  };
  const releaseAll = (): void => [...held.keys()].forEach((scancode) => release(scancode, 0));

  const press = (event: KeyboardEvent): void => {
    if (!view.hasFocus || event.isComposing || BROWSER_KEYS.has(event.code)) return;
    if (shortcutOf(event) || event.composedPath()[0] instanceof HTMLButtonElement) return;
    const scancode = SCANCODES.get(event.code) ?? 0;
    const modifiers = modifiersOf(event);
    const name = nameOf(event);
    held.set(scancode, name);
    if (!send(name, scancode, modifiers, event.repeat)) return;
    const text = textOf(event);
    if (text) lend(module, text, (copy) => module._web_send_text(copy, modifiers));
    event.stopPropagation();
    // A page gets at the clipboard by the events that these bring.
    if (!hasControl(event) || !/^[cv]$/.test(name)) event.preventDefault();
  };
  const lift = (event: KeyboardEvent): void => {
    // macOS reports no release of the keys that were let go under Command.
    if (event.key === "Meta") releaseAll();
    release(SCANCODES.get(event.code) ?? 0, modifiersOf(event));
  };
  window.addEventListener("keydown", press, { signal, capture: true });
  window.addEventListener("keyup", lift, { signal, capture: true });
  window.addEventListener("blur", releaseAll, { signal });
}

export function takeMouse(module: StudioModule, canvas: HTMLElement, signal: AbortSignal): void {
  let held = 0;
  let lastPress = { place: "", time: 0, clicks: 0 };
  const send = (event: MouseEvent, button = 0, clicks = 0, wheel = 0): void => {
    module._web_send_mouse(...pixelOf(canvas, event), modifiersOf(event), button, clicks, wheel);
  };
  // A pointer event has no count of its own.
  const countClicks = (event: PointerEvent): number => {
    const place = [...pixelOf(canvas, event), event.buttons].join();
    const isAgain = place === lastPress.place && event.timeStamp - lastPress.time < DOUBLE_CLICK_MS;
    lastPress = { place, time: event.timeStamp, clicks: isAgain ? lastPress.clicks + 1 : 1 };
    return lastPress.clicks;
  };
  // A second button comes as a move.
  const follow = (event: PointerEvent): void => {
    // A tap in a game is no sign of a keyboard.
    if (!event.isPrimary || (event.pointerType !== "mouse" && !module._web_is_editing())) return;
    send(event);
    for (const button of MOUSE_BUTTONS) {
      if ((held ^ event.buttons) & button)
        send(event, button, held & button ? 0 : countClicks(event));
    }
    held = event.buttons;
  };
  const types = [
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerleave",
  ] as const;
  for (const type of types) canvas.addEventListener(type, follow, { signal });
  const stepsOf = wheelSteps();
  const scroll = (event: WheelEvent): void => {
    if (!event.ctrlKey) send(event, 0, 0, stepsOf(event));
  };
  canvas.addEventListener("wheel", scroll, { signal, passive: true });
}
