import { useMemo, useRef } from "preact/hooks";
import type { Review } from "../../engine/generated/adviser";
import { t } from "../../i18n";
import { words } from "./words";

/** Pixels: how far a pointer goes sideways before it scrubs, and how near a tap must be to a key moment. */
const SLACK = 8;
const NEAR = 14;
/** An endgame is named if it takes this share of the game, which leaves room for its tile. */
const NAMED_SHARE = 0.11;

const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

/** Only the key moments are marked, so that a long game's chart stays clear. */
function Plot({ review }: { review: Review }) {
  const { chart, moves, key_moments, mistakes, endgames, turning_point } = review;
  const columns = chart.heights.length;
  const points = chart.heights.map((height, column) => `${column + 0.5},${1 - height}`).join(" ");
  const outline = `0,${1 - (chart.heights[0] ?? 1)} ${points} ${columns},${1 - (chart.heights.at(-1) ?? 1)}`;
  const marked = new Set([...key_moments, turning_point ?? []].flat());
  return (
    <>
      <svg viewBox={`0 0 ${columns} 1`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,1 ${outline} ${columns},1`} />
        <polyline points={outline} />
      </svg>
      {chart.lines.map(([chance, height]) => (
        <g key={chance}>
          <line x2="100%" y1={percent(1 - height)} y2={percent(1 - height)} />
          <text class="scale" x="-4" y={percent(1 - height)}>
            {t.value.numbers.percent(chance)}
          </text>
        </g>
      ))}
      {endgames.map(({ target, first_move, last_move, chance }) => (
        <g key={target}>
          <line x1={percent(last_move / moves)} x2={percent(last_move / moves)} y2="100%" />
          <text
            x={percent((first_move + last_move) / 2 / moves)}
            y={chance < 0.5 ? "0" : "100%"}
            dy={chance < 0.5 ? "1em" : "-3"}
          >
            {(last_move - first_move) / moves >= NAMED_SHARE && target}
          </text>
        </g>
      ))}
      {[...marked].map((move) => (
        <circle
          key={move}
          class={mistakes.find((mistake) => mistake.move === move)?.grade}
          cx={percent((move - 0.5) / moves)}
          cy={percent(1 - (chart.heights[Math.floor((move * columns - 1) / moves)] ?? 0))}
          r="4.5"
        />
      ))}
    </>
  );
}

interface Props {
  review: Review;
  /** The move on show, from 1. */
  move: number;
  onSeek(move: number): void;
}

/** The chance over the game, which is also the slider. A scroll that starts on it moves nothing. */
export function ChanceChart({ review, move, onSeek }: Props) {
  const { chart, position, progress } = words.value;
  const press = useRef<{ x: number; scrubs: boolean } | undefined>(undefined);
  const plot = useMemo(() => <Plot review={review} />, [review]);
  const cursor = percent(Math.min(1, (move - 0.5) / review.moves));

  const follow = ({ currentTarget, clientX, type, pointerId, button }: PointerEvent) => {
    const surface = currentTarget as Element;
    if (type === "pointerdown" && button === 0) {
      press.current = { x: clientX, scrubs: false };
      return surface.setPointerCapture(pointerId);
    }
    if (!press.current) return;
    const { left, width } = surface.getBoundingClientRect();
    const pointed = 1 + ((clientX - left) / width) * review.moves;
    const pixelsTo = (moment: number) => (Math.abs(moment + 0.5 - pointed) * width) / review.moves;
    press.current.scrubs ||= Math.abs(clientX - press.current.x) > SLACK;
    if (press.current.scrubs) onSeek(pointed);
    else if (type === "pointerup") {
      const near = review.key_moments.filter((moment) => pixelsTo(moment) < NEAR);
      onSeek(near.sort((a, b) => pixelsTo(a) - pixelsTo(b))[0] ?? pointed);
    }
  };

  return (
    <div class="chance-chart">
      <input
        type="range"
        min={1}
        max={review.moves + 1}
        value={move}
        aria-label={position}
        aria-valuetext={move > review.moves ? words.value.final : progress(move, review.moves)}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
      />
      <svg
        role="img"
        aria-label={chart}
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerUp={follow}
        onLostPointerCapture={() => {
          press.current = undefined;
        }}
      >
        <line class="cursor" x1={cursor} x2={cursor} y2="100%" />
        {plot}
      </svg>
    </div>
  );
}
