import { signal } from "@preact/signals";

/** The menu's sections, each a page itself, with the pages that it leads to. */
export const SECTIONS = {
  play: ["daily", "challenge", "shared"],
  practice: ["puzzles", "mistakes", "drills", "path"],
  analyse: ["review", "progress", "games", "solver", "explorer"],
  learn: ["rules", "strategy"],
  settings: [],
} as const;
export type Section = keyof typeof SECTIONS;
export type Page = Section | (typeof SECTIONS)[Section][number];

const SECTION_OF = new Map(
  Object.entries(SECTIONS).flatMap(([section, pages]) =>
    [section, ...pages].map((page) => [page, section as Section]),
  ),
);

type Query = Record<string, string>;

/** Routes live in the fragment, so that any static host and sub-path will do. */
function read(visit = 0) {
  const [name = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  const section = SECTION_OF.get(name);
  return {
    page: section ? (name as Page) : "play",
    section: section ?? "play",
    query: new URLSearchParams(query),
    visit,
  };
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
