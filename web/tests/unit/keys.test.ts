import { expect, test } from "vitest";
import { commandOf, type KeyPress } from "../../src/input/keys";

const command = (key: string, code: string, modifiers: Partial<KeyPress> = {}, letterKeys = true) =>
  commandOf(
    { key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...modifiers },
    letterKeys,
  );

test.each([
  ["AZERTY", "z", "KeyW", "up"],
  ["AZERTY", "q", "KeyA", "left"],
  ["AZERTY", "w", "KeyZ", undefined],
  ["AZERTY", "a", "KeyQ", undefined],
  ["AZERTY", "&", "Digit1", "readRow1"],
  ["Dvorak", ",", "KeyW", "up"],
  ["Dvorak", "h", "KeyJ", "left"],
  ["Russian", "р", "KeyH", "left"],
  ["Caps Lock", "J", "KeyJ", "down"],
  ["an input method", "Process", "KeyD", "right"],
  ["an input method", "Process", "KeyK", "up"],
  ["an input method", "Process", "ArrowUp", "up"],
  ["Telex", "ư", "", "up"],
  ["Telex", "â", "", "left"],
  ["Telex", "ắ", "", "down"],
  ["Telex", "Backspace", "Backspace", undefined],
  ["a number pad", "ArrowLeft", "Numpad4", "left"],
  ["Num Lock", "4", "Numpad4", "left"],
  ["Num Lock", "8", "Numpad8", "up"],
  ["Num Lock", "5", "Numpad5", undefined],
])("%s: %s on %s is %s", (_layout, key, code, expected) => {
  expect(command(key, code)).toBe(expected);
});

test("the browser keeps its own shortcuts", () => {
  expect(command("ArrowLeft", "ArrowLeft", { altKey: true })).toBeUndefined();
  for (const letter of "wdlrnt")
    expect(command(letter, `Key${letter.toUpperCase()}`, { ctrlKey: true })).toBeUndefined();
});

test("Ctrl+Z follows the letter, and works with letter keys off", () => {
  expect(command("z", "KeyW", { ctrlKey: true }, false)).toBe("undo");
  expect(command("Z", "KeyZ", { metaKey: true, shiftKey: true })).toBe("redo");
  expect(command("w", "KeyW", {}, false)).toBeUndefined();
});
