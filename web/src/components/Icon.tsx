/** Strokes on a 24 by 24 grid. */
const PATHS = {
  up: "M12 19V5M6 11l6-6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  hint: "M10 21h4M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8z",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  step: "M6 6v12l9-6zM19 6v12",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 5 5 9-11",
  first: "M6 6v12M17 6l-6 6 6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  back: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  tiles: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  target: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 12h.01",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  book: "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  search: "M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0M16 16l5 5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  tree: "M12 4v16M4 20v-5a3 3 0 0 1 3-3h10a3 3 0 0 1 3 3v5",
  flag: "M5 21V4h14l-3 5 3 5H5",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  link: "m9 15 6-6M11 6l1-1a4.5 4.5 0 0 1 7 7l-1 1M13 18l-1 1a4.5 4.5 0 0 1-7-7l1-1",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  save: "M12 4v11M8 11l4 4 4-4M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
