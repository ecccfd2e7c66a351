import { signal } from "@preact/signals";

export const PAGES = [
  "play",
  "solver",
  "explorer",
  "games",
  "review",
  "rules",
  "strategy",
  "settings",
] as const;
export type Page = (typeof PAGES)[number];

type Query = Record<string, string>;

/** Routes live in the fragment, so that any static host and sub-path will do. */
function read(visit = 0) {
  const [name, query] = location.hash.replace(/^#\/?/, "").split("?");
  const page = PAGES.find((page) => page === name) ?? "play";
  return { page, query: new URLSearchParams(query), visit };
}

export const route = signal(read());

window.addEventListener("hashchange", () => {
  route.value = read(route.value.visit + 1);
});

export function linkTo(page: Page, query?: Query) {
  return `#/${page === "play" ? "" : page}${query ? `?${new URLSearchParams(query)}` : ""}`;
}

export function goTo(page: Page, query?: Query) {
  location.hash = linkTo(page, query);
}

/** Keeps the address up to date with a page's own state, without navigating. */
export function rewriteAddress(page: Page, query: Query) {
  if (read().page === page) history.replaceState(null, "", linkTo(page, query));
}
