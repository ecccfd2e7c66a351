import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Segments } from "../../components/fields";
import type { Walk } from "./walk";
import { words } from "./words";

/** In moves a second. */
const SPEEDS = [1, 3, 10, 30, 300];
/** Faster than this, several moves pass at once. */
const MOST_FRAMES = 30;

const speed = signal(3);

/** Plays the game back for as long as it is on show. */
export function Player({ walk }: { walk: Walk }) {
  const { progress, speed: label } = words.value;
  const frames = Math.min(speed.value, MOST_FRAMES);
  useEffect(() => {
    const timer = setInterval(() => walk.playOn(speed.peek() / frames), 1000 / frames);
    return () => clearInterval(timer);
  }, [walk, frames]);
  return (
    <div class="news player">
      <h2>
        {progress(walk.place.value.move, walk.review.moves)} <span class="quiet">{label}</span>
      </h2>
      <Segments label={label} value={speed} options={SPEEDS} name={String} />
    </div>
  );
}
