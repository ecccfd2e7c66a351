import { Figures } from "../../components/Figures";
import { t } from "../../i18n";
import { type Point, ticksAround, trendLine } from "./series";
import { progressWords } from "./words";

/** With more, the dots would bury the line. */
const MOST_DOTS = 150;
const ROWS_READ_OUT = 10;

export interface Series {
  name: string;
  /** Oldest first. */
  points: Point[];
  show(value: number): string;
  /** The smallest step between two lines of the grid. */
  finest: number;
  /** A value that the scale must include. */
  floor?: number;
  /** Whether the line is the points' own, as they are smooth already. */
  isSmooth?: boolean;
}

/** Points in their order, evenly spaced, so that a month's break leaves no gap. */
export function Chart({ name, points, show, finest, floor = Infinity, isSmooth }: Series) {
  const [words, { numbers }] = [progressWords.value, t.value];
  const values = points.map(({ value }) => value);
  const sorted = values.toSorted((a, b) => a - b);
  const [lowest = 0, highest = 0] = [sorted[0], sorted.at(-1)];
  const ticks = ticksAround(Math.min(floor, lowest), highest, finest);
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];
  const x = (index: number) => (100 * (index + 0.5)) / points.length;
  const y = (value: number) => (100 * (top - value)) / (top - bottom);
  const line = (isSmooth ? values : trendLine(values))
    .map((value, index) => `${x(index)},${y(value)}`)
    .join(" ");
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;

  return (
    <>
      <svg
        class="trend"
        role="img"
        aria-label={`${name}. ${words.course(show(first.value), show(last.value), show(highest))}`}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
            <text x="-8" y={`${y(tick)}%`} dy="0.35em" text-anchor="end">
              {show(tick)}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${x(0)},100 ${line} ${x(points.length - 1)},100`} />
          <polyline points={line} />
        </svg>
        {points.length <= MOST_DOTS &&
          points.map(({ at, value }, index) => (
            <circle key={index} cx={`${x(index)}%`} cy={`${y(value)}%`} r={points.length > 40 ? 2.5 : 4}>
              <title>{`${show(value)}, ${numbers.date(at)}`}</title>
            </circle>
          ))}
        <text y="100%" dy="1.7em">
          {words.day(first.at)}
        </text>
        <text x="100%" y="100%" dy="1.7em" text-anchor="end">
          {words.day(last.at)}
        </text>
      </svg>
      <div class="tucked">
        <Figures
          label={name}
          columns={[words.when, name]}
          rows={points.slice(-ROWS_READ_OUT).map(({ at, value }) => [numbers.date(at), show(value)])}
        />
      </div>
    </>
  );
}
