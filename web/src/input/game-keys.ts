import { preferences } from "../storage/preferences";
import { belongsToControl, type Command, commandOf, isUnderSheet } from "./keys";

/**
 * Reports the game's keys, wherever the focus is. A control keeps its own keys only if the keyboard
 * reached it: one that was clicked holds the focus by accident. Returns a function that stops listening.
 */
export function watchGameKeys(onCommand: (command: Command, held: boolean) => void) {
  const listening = new AbortController();
  const { signal } = listening;
  let clicked: Element | null = null;

  const noteClick = (event: PointerEvent) => {
    const target = event.target as Element;
    clicked = target.closest("label")?.control ?? target.closest("button, input, select");
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Tab") clicked = null;
    if (isUnderSheet()) return;
    const command = commandOf(event, preferences.letterKeys.value);
    if (event.target === clicked && (command || event.key === " " || event.key === "Enter")) {
      (clicked as HTMLElement).blur();
    } else if (!command || belongsToControl(event)) return;
    event.preventDefault();
    if (command) onCommand(command, event.repeat);
  };

  window.addEventListener("pointerdown", noteClick, { signal });
  window.addEventListener("keydown", onKey, { signal });
  return () => listening.abort();
}
