import type { Direction } from "../engine/rules";

export type Command =
  Direction | "undo" | "redo" | "newGame" | "hint" | "autoplay" | "readBoard" | `readRow${1 | 2 | 3 | 4 | 5}`;

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

type Bindings = Partial<Record<string, Command>>;

const ARROWS: Bindings = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };

/** WASD and the number pad are shapes under the hand, and digits need Shift on AZERTY, so these go by position. */
const BY_POSITION: Bindings = {
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
  Numpad8: "up",
  Numpad6: "right",
  Numpad2: "down",
  Numpad4: "left",
  Digit1: "readRow1",
  Digit2: "readRow2",
  Digit3: "readRow3",
  Digit4: "readRow4",
  Digit5: "readRow5",
};

const BY_LETTER: Bindings = {
  w: "up",
  d: "right",
  s: "down",
  a: "left",
  k: "up",
  l: "right",
  j: "down",
  h: "left",
  u: "undo",
  r: "redo",
  n: "newGame",
  t: "hint",
  p: "autoplay",
  b: "readBoard",
};

/** In Telex typing, the key that adds each mark. A tone is typed last, so tones come first. */
const TELEX: [mark: RegExp, key: string][] = [
  [/\u0301/, "s"],
  [/\u0323/, "j"],
  [/\u031b|\u0306/, "w"],
  [/a\u0302/, "a"],
  [/đ/, "d"],
];

/** The Latin letter behind a key press, under any layout or input method. */
function letterOf({ key, code }: KeyPress): string | undefined {
  const typed = key.toLowerCase();
  if (/^[a-z]$/.test(typed)) return typed;
  if (code.startsWith("Key")) return code.slice(3).toLowerCase();
  // Some input methods swallow the key and send only the letter that they composed.
  return TELEX.find(([mark]) => mark.test(typed.normalize("NFD")))?.[1];
}

export function commandOf(press: KeyPress, letterKeys: boolean): Command | undefined {
  if (press.altKey) return undefined;
  const letter = letterOf(press) ?? "";
  if (press.ctrlKey || press.metaKey) {
    if (letter === "z") return press.shiftKey ? "redo" : "undo";
    return letter === "y" && press.ctrlKey ? "redo" : undefined;
  }
  const arrow = ARROWS[press.key] ?? (press.key === "Process" ? ARROWS[press.code] : undefined);
  if (arrow || !letterKeys) return arrow;
  if ("wasd".includes(letter) && press.code.startsWith("Key")) return BY_POSITION[press.code];
  return BY_POSITION[press.code] ?? BY_LETTER[letter];
}

/** Whether a sheet is open, which has all the keys until it closes. */
export const isUnderSheet = () => document.querySelector("dialog[open]") !== null;

/** Whether the focused control has its own use for this key. */
export function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (isUnderSheet()) return true;
  if (target instanceof HTMLInputElement) {
    if (target.type === "range" || target.type === "radio") return key in ARROWS;
    return target.type !== "checkbox" && target.type !== "file";
  }
  return target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}
