import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { download } from "../../browser/download";
import { goTo, linkTo } from "../../browser/router";
import { Button } from "../../components/Button";
import { FileButton } from "../../components/FileButton";
import { Select } from "../../components/fields";
import { Stats } from "../../components/Stats";
import { useLatest } from "../../components/use-latest";
import type { Format } from "../../engine/generated/adviser";
import { type Overview, totals } from "../../engine/rules";
import { shapeOf, sizeName, sizeOf } from "../../engine/sizes";
import { archiveChanges, discard, listGames } from "../../game/archive";
import type { CurrentGame } from "../../game/current-game";
import { t } from "../../i18n";
import { library } from "../../storage/library";
import type { Defect } from "../../storage/saved-game";
import { importFiles } from "../files";
import type { PageProps } from "../page";
import { EXTENSIONS, exportGame } from "./export";
import { GameCard } from "./GameCard";
import "../../styles/games.css";

const PAGE_SIZE = 20;

/** Of the size that is in play. */
function Totals({ games, current }: { games: Overview[]; current: CurrentGame }) {
  const { games: words, play, numbers } = t.value;
  const [size, bests] = [current.size.value, current.bests.value];
  const ofSize = games.filter(({ board }) => sizeOf(board) === size);
  const { played, won } = totals(ofSize);
  const figures = {
    [words.played]: played,
    [words.reached(shapeOf(size).winningTile)]: won,
    [play.best]: bests.unaided,
    [play.bestAided]: bests.aided,
  };
  return (
    <>
      <Stats items={Object.entries(figures).map(([name, total]) => [name, numbers.whole(total)])} />
      {ofSize.length < games.length && <p class="quiet">{words.totalsOf(sizeName(size))}</p>}
    </>
  );
}

function SetAside({
  saves,
  onDelete,
}: {
  saves: { id: string; defect: Defect }[];
  onDelete(id: string): void;
}) {
  const { games: words } = t.value;
  const save = async (id: string) => download("tilemax-save.json", JSON.stringify(await library.raw(id)));
  return (
    <section class="card">
      <h2>{words.aside}</h2>
      <p class="quiet">{words.asideHelp}</p>
      {saves.map(({ id, defect }) => (
        <div key={id} class="row">
          <p>{words.defects[defect]}</p>
          <Button onClick={() => save(id)}>{words.download}</Button>
          <Button onClick={() => onDelete(id)}>{words.delete}</Button>
        </div>
      ))}
    </section>
  );
}

export function GamesPage({ controls: { current } }: PageProps) {
  const format = useSignal<Format>("tilemax");
  const [shown, setShown] = useState(PAGE_SIZE);
  const { id: inPlay, updated } = current.view.value;
  const { answer } = useLatest(`${archiveChanges.value} ${inPlay} ${updated}`, listGames);
  const { games: words, pages, backup } = t.value;

  const open = async (id: string) => (await current.resume(id)) && goTo("play");
  const write = async (id: string) => {
    const session = await current.find(id);
    if (session) await exportGame(session, format.value);
  };
  const remove = async (id: string) => {
    if (!confirm(words.confirmDelete)) return;
    await discard(id);
    await current.catchUp();
  };

  return (
    <div class="narrow">
      <h1>{pages.games}</h1>
      {answer && <Totals games={answer.games} current={current} />}
      <div class="row transfer">
        <FileButton multiple onFiles={(files) => importFiles(current, files)}>
          {words.import}
        </FileButton>
        <Select
          label={words.exportAs}
          value={format}
          options={Object.keys(EXTENSIONS) as Format[]}
          name={(key) => words.formats[key]}
        />
      </div>
      <p class="quiet">
        <a href={linkTo("settings")}>{backup.link}</a>
      </p>
      {answer && answer.aside.length > 0 && <SetAside saves={answer.aside} onDelete={remove} />}
      {answer?.games.length === 0 && <p class="quiet">{words.none}</p>}
      <ul class="games">
        {answer?.games.slice(0, shown).map((game) => (
          <GameCard
            key={game.id}
            game={game}
            current={current}
            onOpen={() => open(game.id)}
            onExport={() => write(game.id)}
            onDelete={() => remove(game.id)}
          />
        ))}
      </ul>
      {answer && answer.games.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{words.more}</Button>
      )}
    </div>
  );
}
