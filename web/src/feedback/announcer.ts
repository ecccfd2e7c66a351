import { signal } from "@preact/signals";

/** What screen readers are told. The count makes a repeated sentence be read again. */
export const announcement = signal({ text: "", count: 0 });

export function announce(text: string) {
  announcement.value = { text, count: announcement.peek().count + 1 };
}
