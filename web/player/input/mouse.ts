// The mouse, or the first finger on the picture.

import type { Module, Status } from "../module.ts";
import { PICTURE_SIZE } from "../runtime.ts";

/** Left, right and middle, which a browser and a cart number alike. */
const MOUSE_BUTTONS = 7;
/** A touchpad scrolls by many small amounts, and a wheel's notch by more than this. */
const PIXELS_PER_STEP = 40;

export function pixelOf(canvas: HTMLElement, event: MouseEvent): [x: number, y: number] {
  const box = canvas.getBoundingClientRect();
  return [
    Math.floor(((event.clientX - box.left) * PICTURE_SIZE) / box.width),
    Math.floor(((event.clientY - box.top) * PICTURE_SIZE) / box.height),
  ];
}

/** Returns a function that adds events up to steps, with up positive. */
export function wheelSteps(): (event: WheelEvent) => number {
  let scrolled = 0;
  return (event) => {
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    scrolled += event.deltaY * (isInPixels ? 1 : PIXELS_PER_STEP);
    if (Math.abs(scrolled) < PIXELS_PER_STEP) return 0;
    const step = -Math.sign(scrolled);
    scrolled = 0;
    return step;
  };
}

export class Mouse {
  readonly #module: Module;
  readonly #canvas: HTMLCanvasElement;
  #wantsDevkit = false;
  #wantsLock = false;
  #x = PICTURE_SIZE / 2;
  #y = PICTURE_SIZE / 2;
  /** Not `isPrimary`, since a thumb on the d-pad may have come first. */
  #finger?: number;
  readonly #stepsOf = wheelSteps();

  constructor(module: Module, canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#module = module;
    this.#canvas = canvas;
    canvas.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, (event) => this.#move(event), { signal });
    }
    canvas.addEventListener("wheel", (event) => this.#scroll(event), { signal, passive: false });
    const keepForCart = (event: MouseEvent): void => {
      // The left button's default gives the player the focus, and the middle one's scrolls.
      if (this.#wantsDevkit && event.button !== 0) event.preventDefault();
    };
    canvas.addEventListener("contextmenu", keepForCart, { signal });
    canvas.addEventListener("mousedown", keepForCart, { signal });
    signal.addEventListener("abort", () => this.follow({}));
  }

  follow({ wantsDevkit = false, wantsPointerLock = false }: Partial<Status>): void {
    // A cart that uses the mouse draws a cursor of its own.
    if (wantsDevkit !== this.#wantsDevkit) this.#canvas.style.cursor = wantsDevkit ? "none" : "";
    if (this.#wantsLock && !wantsPointerLock && this.#isLocked) document.exitPointerLock();
    this.#wantsDevkit = wantsDevkit;
    this.#wantsLock = wantsPointerLock;
  }

  releaseAll(): void {
    this.#finger = undefined;
    this.#module._web_mouse(this.#x, this.#y, 0, 0, 0);
  }

  get #isLocked(): boolean {
    const root = this.#canvas.getRootNode() as Partial<DocumentOrShadowRoot>;
    return root.pointerLockElement === this.#canvas;
  }

  #press(event: PointerEvent): void {
    if (event.pointerType === "touch") {
      this.#finger ??= event.pointerId;
    } else if (!this.#isLocked) {
      this.#canvas.setPointerCapture(event.pointerId);
      if (this.#wantsLock) this.#lock().catch(() => undefined); // the next click asks again
    }
    this.#move(event);
  }

  async #lock(): Promise<void> {
    await this.#canvas.requestPointerLock();
  }

  #move(event: PointerEvent): void {
    if (event.pointerType === "touch" && event.pointerId !== this.#finger) return;
    if (event.type === "pointercancel") {
      this.releaseAll();
      return;
    }
    if (event.type === "pointerup") this.#finger = undefined;
    if (!this.#isLocked) [this.#x, this.#y] = pixelOf(this.#canvas, event);
    const buttons = event.buttons & MOUSE_BUTTONS;
    this.#module._web_mouse(this.#x, this.#y, event.movementX, event.movementY, buttons);
  }

  #scroll(event: WheelEvent): void {
    if (!this.#wantsDevkit || event.ctrlKey) return;
    event.preventDefault();
    this.#module._web_wheel(this.#stepsOf(event));
  }
}
