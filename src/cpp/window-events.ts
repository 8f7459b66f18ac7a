// Keys and the mouse as a Win32 window gets them, in the form of the input `window`.

export const WM = {
  KEYDOWN: 0x100,
  KEYUP: 0x101,
  MOUSEMOVE: 0x200,
  MOUSEWHEEL: 0x20a,
};

const MOST_EVENTS = 64;
const WHEEL_DELTA = 120;

/** By their bits in a pointer event's `buttons`. The message for going up follows that for going down. */
const BUTTONS = [
  { bit: 1, down: 0x201, flag: 0x1 },
  { bit: 2, down: 0x204, flag: 0x2 },
  { bit: 4, down: 0x207, flag: 0x10 },
];
const [MK_SHIFT, MK_CONTROL] = [0x4, 0x8];

export interface Key {
  /** What a browser calls `keyCode` is Windows's virtual key. */
  keyCode: number;
}

export interface Mouse {
  /** In the picture's pixels. */
  x: number;
  y: number;
  buttons: number;
  shiftKey: boolean;
  ctrlKey: boolean;
}

const words = (low: number, high: number): number => ((high << 16) | (low & 0xffff)) >>> 0;

function flagsOf({ buttons, shiftKey, ctrlKey }: Mouse): number {
  const modifiers = (shiftKey ? MK_SHIFT : 0) | (ctrlKey ? MK_CONTROL : 0);
  return BUTTONS.reduce((flags, { bit, flag }) => (buttons & bit ? flags | flag : flags), modifiers);
}

export class WindowEvents {
  private events: number[][] = [];
  private serial = 0;
  private readonly keys = new Set<number>();
  private last?: Mouse;

  /** Four numbers for each: its serial, its message, `wParam` and `lParam`. */
  get input(): number[] {
    return this.events.flat();
  }

  keyDown({ keyCode }: Key): void {
    this.add(WM.KEYDOWN, keyCode, words(1, this.keys.has(keyCode) ? 0x4000 : 0));
    this.keys.add(keyCode);
  }

  keyUp({ keyCode }: Key): void {
    if (this.keys.delete(keyCode)) this.add(WM.KEYUP, keyCode, words(1, 0xc000));
  }

  /** Tells of each button that has changed, or else of the move. */
  mouse(mouse: Mouse): void {
    const before = this.last?.buttons ?? 0;
    const changed = BUTTONS.filter(({ bit }) => (before ^ mouse.buttons) & bit);
    const messages = changed.map(({ bit, down }) => (mouse.buttons & bit ? down : down + 1));
    // As on Windows, moves in a row are one, so that they push no key out of the list.
    if (messages.length === 0 && this.events.at(-1)?.[1] === WM.MOUSEMOVE) this.events.pop();
    for (const message of messages.length > 0 ? messages : [WM.MOUSEMOVE])
      this.add(message, flagsOf(mouse), words(mouse.x, mouse.y));
    this.last = mouse;
  }

  /** A turn away from the reader is positive. */
  wheel(mouse: Mouse, notches: number): void {
    this.add(WM.MOUSEWHEEL, words(flagsOf(mouse), notches * WHEEL_DELTA), words(mouse.x, mouse.y));
  }

  releaseButtons(): void {
    if (this.last?.buttons) this.mouse({ ...this.last, buttons: 0 });
  }

  releaseKeys(): void {
    for (const keyCode of this.keys) this.keyUp({ keyCode });
  }

  private add(message: number, wParam: number, lParam: number): void {
    this.events = [...this.events, [++this.serial, message, wParam, lParam]].slice(-MOST_EVENTS);
  }
}
