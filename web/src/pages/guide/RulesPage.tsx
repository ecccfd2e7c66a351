import { Chip } from "../../components/Board";
import { Figures } from "../../components/Figures";
import { allShapes, sizeName } from "../../engine/sizes";
import { t } from "../../i18n";
import { Lines, Sandbox } from "./demos";
import { MERGE_ORDER, SANDBOXES } from "./examples";
import { Lesson } from "./Lesson";
import { guideWords } from "./words";

const EXPONENTS = Array.from({ length: 15 }, (_, index) => index + 3);
/** Each move adds a 2 nine times in ten, and otherwise a 4. */
const SUM_PER_MOVE = 2.2;

const KEYS = {
  move: ["← ↑ ↓ →", "W A S D", "H J K L", "Num 8 4 2 6"],
  undo: ["U", "Ctrl Z"],
  redo: ["R", "Ctrl Y"],
  newGame: ["N"],
  hint: ["T"],
  autoplay: ["P"],
  readBoard: ["B"],
  readRow: ["1 2 3 4 5"],
};

const Keys = () => (
  <dl class="keys">
    {Object.entries(KEYS).map(([action, keys]) => (
      <div key={action}>
        <dt>{guideWords.value.rules.keys[action as keyof typeof KEYS]}</dt>
        <dd>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
        </dd>
      </div>
    ))}
  </dl>
);

function Ladder() {
  const [{ rules }, { numbers }] = [guideWords.value, t.value];
  const rows = EXPONENTS.map((exponent) => {
    const tile = 2 ** exponent;
    const moves = numbers.rough(Math.round(tile / SUM_PER_MOVE));
    return [<Chip key="tile" value={tile} />, moves, numbers.whole((exponent - 1) * tile), exponent - 1];
  });
  return <Figures label={rules.ladder.title} columns={rules.ladderColumns} rows={rows} />;
}

function Sizes() {
  const { rules } = guideWords.value;
  const rows = allShapes().map(({ size, winningTile, largestTile }) => [
    sizeName(size),
    <Chip key="wins" value={winningTile} />,
    <Chip key="largest" value={largestTile} />,
  ]);
  return <Figures label={rules.sizes.title} columns={rules.sizeColumns} rows={rows} />;
}

export function RulesPage() {
  const [{ rules, guide }, { pages }] = [guideWords.value, t.value];
  return (
    <div class="narrow">
      <h1>{pages.rules}</h1>
      <p>
        {rules.intro} {guide.howToPlay}
      </p>
      <Lesson words={rules.merge}>
        <Lines example={MERGE_ORDER} label={rules.merge.title} notes={rules.merge.notes} />
      </Lesson>
      {(["spawn", "score", "win", "lose"] as const).map((rule) => (
        <Lesson key={rule} words={rules[rule]}>
          <Sandbox board={SANDBOXES[rule]} label={rules[rule].title} />
        </Lesson>
      ))}
      <section class="card">
        <h2>{rules.controls.title}</h2>
        <p>{rules.controls.text}</p>
        <Keys />
      </section>
      <section class="card">
        <h2>{rules.ladder.title}</h2>
        <p>{rules.ladder.text}</p>
        <Ladder />
      </section>
      <section class="card">
        <h2>{rules.sizes.title}</h2>
        <p>{rules.sizes.text}</p>
        <Sizes />
      </section>
    </div>
  );
}
