import { signal } from "@preact/signals";
import type { Text } from "../i18n";

export interface Notice {
  /** A later notice with the same id replaces this one. */
  id: string;
  text: Text;
  /** A warning stays until it is dismissed; anything else leaves by itself. */
  warning?: boolean;
  /** A notice leaves with its page, unless it tells of something that holds on every page. */
  everyPage?: boolean;
  action?: { label: Text; run(): void };
}

const SHOWN_MS = 8000;

export const notices = signal<(Notice & { address: string })[]>([]);

export function notify(notice: Notice) {
  const shown = { ...notice, address: location.hash };
  notices.value = [...notices.peek().filter(({ id }) => id !== notice.id), shown];
  if (!notice.warning) setTimeout(() => dismissAll((other) => other === shown), SHOWN_MS);
}

export function dismissAll(unwanted: (notice: Notice & { address: string }) => boolean) {
  const rest = notices.peek().filter((notice) => !unwanted(notice));
  if (rest.length < notices.peek().length) notices.value = rest;
}

export const dismiss = (id: string) => dismissAll((notice) => notice.id === id);

/** Goes by the address, so that a notice given on the way to a page arrives with it. */
export const dismissLeftBehind = () =>
  dismissAll(({ everyPage, address }) => !everyPage && address !== location.hash);
