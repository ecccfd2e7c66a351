import { Chip } from "../../components/Board";
import { largestTile } from "../../engine/frame";
import { t } from "../../i18n";
import { type Result, useEngineResult } from "./engine-result";
import { dailyWords } from "./words";

interface SideProps {
  name: string;
  score?: number;
  board?: string;
  note?: string | false;
}

const Side = ({ name, score, board, note }: SideProps) => (
  <div>
    <dt>{name}</dt>
    <dd class="points">{score === undefined ? "–" : t.value.numbers.whole(score)}</dd>
    <dd class="quiet">
      {board && <Chip value={largestTile(board)} />} {note}
    </dd>
  </div>
);

interface Props {
  seed: string;
  yours?: Result & { over: boolean; aided: boolean };
  /** The score of whoever sent the seed. */
  friend?: number;
}

/** The scores made on one seed, side by side. */
export function Versus({ seed, yours, friend }: Props) {
  const words = dailyWords.value;
  const engine = useEngineResult(seed);
  const state = yours ? (yours.aided ? words.withHelp : !yours.over && words.soFar) : words.notPlayed;
  return (
    <dl class="versus">
      <Side name={words.you} {...yours} note={state} />
      {friend !== undefined && <Side name={words.friend} score={friend} />}
      {typeof engine === "object" ? (
        <Side name={words.engine} {...engine} />
      ) : (
        <Side name={words.engine} note={engine ? words.noEngine : words.playing} />
      )}
    </dl>
  );
}
