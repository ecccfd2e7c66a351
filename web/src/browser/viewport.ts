import { signal } from "@preact/signals";

/** The desktop's query in `styles/screen.css`. */
const roomy = matchMedia("(min-width: 60em) and (min-height: 38em) and (orientation: landscape)");

/** Whether a screen's panel is tall enough to show at once what a phone shows in turn. */
export const isRoomy = signal(roomy.matches);

roomy.addEventListener("change", ({ matches }) => {
  isRoomy.value = matches;
});
