import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { goTo, linkTo, rewriteAddress } from "../../browser/router";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { Select } from "../../components/fields";
import { HintWarning, useHintWarning } from "../../components/HintWarning";
import { MoveValues, useAdvice } from "../../components/MoveValues";
import { PasteBox } from "../../components/PasteBox";
import { Problem } from "../../components/Problem";
import type { PlayerName } from "../../engine/advice";
import { placeOf } from "../../engine/frame";
import { DIRECTIONS, type Direction, EMPTY_BOARD, slide } from "../../engine/rules";
import { announce } from "../../feedback/announcer";
import { notify } from "../../feedback/notices";
import { t } from "../../i18n";
import { thisTab } from "../../storage/local";
import type { PageProps } from "../page";
import { CellPicker, Keypad, SpawnPicker } from "./editors";
import { Solver } from "./solver";

const EXAMPLE = "128 64 8 2\n16 8 4 0\n4 2 0 0\n0 0 0 2";
const PLAYERS: PlayerName[] = ["net", "classic"];

const LAST_BOARD = "tilemax.solver.v1";

/** They outlive the page, so that a look at another one loses nothing. */
const solver = new Solver();
const player = signal<PlayerName>("net");

/** Takes the board in the address, or else the one that this tab had last. */
function open(query: URLSearchParams) {
  const source = query.has("board") ? query : new URLSearchParams(String(thisTab.read(LAST_BOARD) ?? ""));
  solver.set(source.get("board") ?? EMPTY_BOARD, source.has("moved"));
}

async function share(board: string) {
  const link = new URL(linkTo("solver", { board }), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify({ id: "link", text: (t) => t.solver.copied });
  } catch {
    notify({ id: "link", warning: true, text: (t) => t.solver.copyByHand(link) });
  }
}

export function SolverPage({ controls: { current }, query }: PageProps) {
  useMemo(() => open(query), [query]);
  // Null after the last cell, where one tap too many must not overwrite a tile.
  const [selected, select] = useState<number | null>(0);
  const values = useRef<HTMLElement>(null);
  const { frame, awaitsTile } = solver.position.value;
  const { board } = frame;
  const ready = !awaitsTile && board !== EMPTY_BOARD;
  const canMove = DIRECTIONS.some((direction) => slide(board, direction));
  const warns = useHintWarning(current, ready ? board : null);
  const advice = useAdvice(ready && !warns ? board : null, player.value);
  const { solver: words, pages, players, autoplay, play } = t.value;

  // The address holds the board, so that a reload loses nothing.
  useLayoutEffect(() => {
    const kept = { board, ...(awaitsTile && { moved: "" }) };
    thisTab.write(LAST_BOARD, String(new URLSearchParams(kept)));
    if (solver.canUndo.value || query.has("board")) rewriteAddress("solver", kept);
  }, [board, awaitsTile]);

  const type = (value: number) => {
    if (selected === null) return notify({ id: "cell", text: (t) => t.solver.pickACell });
    if (!solver.setTile(selected, value)) return;
    const next = selected < 15 ? selected + 1 : null;
    select(next);
    announce(next === null ? words.pickACell : t.value.board.place(...placeOf(next)));
  };
  const move = (direction: Direction) => solver.move(direction) && announce(words.whichTile);
  const spawn = (cell: number, value: number) => {
    solver.setTile(cell, value);
    values.current?.focus({ preventScroll: true });
  };
  const playFromHere = () => {
    current.playFrom(board);
    goTo("play");
  };

  return (
    <div class="columns">
      <div class="stage">
        <h1>{pages.solver}</h1>
        <Board frame={frame} label={play.board} arrow={advice.best}>
          {awaitsTile ? (
            <SpawnPicker board={board} onPick={spawn} />
          ) : (
            <CellPicker board={board} selected={selected} onSelect={select} />
          )}
        </Board>
        <Problem>{solver.problem.value?.(t.value)}</Problem>
        <div class="entry">
          <Keypad onPick={type} hidden={awaitsTile} />
          {awaitsTile && <p class="prompt">{words.whichTile}</p>}
        </div>
      </div>
      <div class="side">
        <section class="card" ref={values} tabIndex={-1}>
          <h2>{words.values}</h2>
          {warns ? (
            <HintWarning current={current} />
          ) : (
            board !== EMPTY_BOARD && <MoveValues advice={advice} onChoose={move} />
          )}
          <p class="quiet">{board === EMPTY_BOARD ? words.help : words.followAlong}</p>
          <Select label={autoplay.player} value={player} options={PLAYERS} name={(name) => players[name]} />
        </section>
        <div class="row">
          <Button icon="undo" disabled={!solver.canUndo.value} onClick={() => solver.undo()}>
            {play.undo}
          </Button>
          <Button onClick={() => solver.set(EMPTY_BOARD) && select(0)}>{words.clear}</Button>
          <Button onClick={() => solver.set(current.view.value.board)}>{words.useGame}</Button>
          <Button disabled={!ready} onClick={() => share(board)}>
            {words.share}
          </Button>
          <Button disabled={!ready || !canMove} onClick={playFromHere}>
            {words.playFromHere}
          </Button>
          <Button disabled={!ready} onClick={() => goTo("explorer", { board })}>
            {words.explore}
          </Button>
        </div>
        <PasteBox
          label={words.paste}
          action={words.read}
          placeholder={EXAMPLE}
          onText={(text) => solver.enter(text)}
        />
      </div>
    </div>
  );
}
