/** A finger's second tap comes within this time and this many pixels of the first. */
const SOON_MS = 600;
const NEAR = 40;

type Tap = Pick<MouseEvent, "timeStamp" | "x" | "y" | "pageX" | "pageY">;

const controlOf = ({ target }: Event) =>
  (target as Element).closest("a, button, input, label, select, textarea");

/** By its place in the page, which scrolling does not change. */
const isAt = (control: Element, { pageX, pageY }: Tap) =>
  control.contains(document.elementFromPoint(pageX - scrollX, pageY - scrollY));

/** A double tap whose first half moves, covers or removes its control must not press what takes its place. */
export function ignoreStraySecondTaps() {
  let first: { tap: Tap; control: Element | null } | undefined;
  let isMouse = true;

  /** The system counts a mouse's clicks, by the user's own settings. Not every phone counts taps. */
  const isSecond = ({ detail, timeStamp, x, y }: MouseEvent, tap: Tap) =>
    isMouse ? detail > 1 : timeStamp - tap.timeStamp < SOON_MS && Math.hypot(x - tap.x, y - tap.y) < NEAR;
  const isStray = (event: MouseEvent) => {
    if (!first?.control || first.control === controlOf(event)) return false;
    return isSecond(event, first.tap) && !isAt(first.control, first.tap);
  };
  const filter = (event: MouseEvent) => {
    // A click by a key or a script has no place on the screen.
    if (event.detail === 0) return;
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const { timeStamp, x, y, pageX, pageY } = event;
      first = { tap: { timeStamp, x, y, pageX, pageY }, control: controlOf(event) };
    }
  };
  const notePointer = ({ pointerType }: PointerEvent) => {
    isMouse = pointerType === "mouse";
  };
  window.addEventListener("pointerdown", notePointer, true);
  // A list opens, and a box takes the focus, before the click.
  for (const type of ["mousedown", "click"] as const) window.addEventListener(type, filter, true);
}
