import { signal } from "@preact/signals";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { goTo, linkTo, rewriteAddress } from "../../browser/router";
import { isRoomy } from "../../browser/viewport";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { Segments, Select } from "../../components/fields";
import { HintWarning, useHintWarning } from "../../components/HintWarning";
import { MoveValues, useAdvice } from "../../components/MoveValues";
import { PasteBox } from "../../components/PasteBox";
import { Problem } from "../../components/Problem";
import { Screen } from "../../components/Screen";
import { Sheet } from "../../components/Sheet";
import { SizeChoice } from "../../components/SizeChoice";
import type { PlayerName } from "../../engine/advice";
import { DIRECTIONS, type Direction, EMPTY_BOARD, slide } from "../../engine/rules";
import { isStandard } from "../../engine/sizes";
import { notify } from "../../feedback/notices";
import type { CurrentGame } from "../../game/current-game";
import { t } from "../../i18n";
import { isUnderSheet } from "../../input/keys";
import { thisTab } from "../../storage/local";
import type { PageProps } from "../page";
import { Editor, MODES } from "./editor";
import { Cells, Keypad } from "./editors";
import { Solver } from "./solver";
import { solverWords } from "./words";
import "../../styles/solver.css";

const EXAMPLE = "128 64 8 2\n16 8 4 0\n4 2 0 0\n0 0 0 2";
const PLAYERS: PlayerName[] = ["net", "classic"];
const NEW_TILES = [2, 4] as const;

const LAST_BOARD = "tilemax.solver.v1";

/** They outlive the page, so that a look at another one loses nothing. */
const solver = new Solver();
const player = signal<PlayerName>("net");

/** Takes the board in the address, or else the one that this tab had last. */
function open(query: URLSearchParams) {
  const source = query.has("board") ? query : new URLSearchParams(String(thisTab.read(LAST_BOARD) ?? ""));
  solver.set(source.get("board") ?? EMPTY_BOARD, source.has("moved"));
  return new Editor(solver);
}

async function share(board: string) {
  const link = new URL(linkTo("solver", { board }), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify({ id: "link", text: () => solverWords.value.copied });
  } catch {
    notify({ id: "link", warning: true, text: () => solverWords.value.copyByHand(link) });
  }
}

async function enter(editor: Editor, text: string) {
  const isRead = await solver.enter(text);
  if (isRead) editor.mode.value = "follow";
  return isRead;
}

/** Keys and pastes reach the board wherever the focus is. */
function useKeyboard(editor: Editor) {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onPaste = ({ clipboardData }: ClipboardEvent) => {
      if (!isUnderSheet()) void enter(editor, clipboardData?.getData("text") ?? "");
    };
    window.addEventListener("keydown", (event) => editor.onKey(event), { signal });
    window.addEventListener("paste", onPaste, { signal });
    return () => listening.abort();
  }, [editor]);
}

function Actions({ editor, current, ready }: { editor: Editor; current: CurrentGame; ready: boolean }) {
  const [sheet, show] = useState<"paste" | "more" | undefined>(undefined);
  const board = solver.board.value;
  const canMove = DIRECTIONS.some((direction) => slide(board, direction));
  const [words, { players, autoplay, play, common }] = [solverWords.value, t.value];
  const close = () => show(undefined);
  const playFromHere = () => {
    current.playFrom(board);
    goTo("play");
  };
  const takeGame = () => {
    solver.set(current.view.value.board);
    editor.mode.value = "follow";
    close();
  };
  return (
    <>
      <Button icon="undo" disabled={!solver.canUndo.value} onClick={() => editor.undo()}>
        {play.undo}
      </Button>
      <Button icon="paste" onClick={() => show("paste")}>
        {words.pasting}
      </Button>
      <Button icon="link" disabled={!ready} onClick={() => share(board)}>
        {words.share}
      </Button>
      <Button icon="play" disabled={!ready || !canMove} onClick={playFromHere}>
        {words.playFromHere}
      </Button>
      <Button icon="more" onClick={() => show("more")}>
        {common.more}
      </Button>
      {sheet === "paste" && (
        <Sheet title={words.pasting} onClose={close}>
          <PasteBox
            label={words.paste}
            action={words.read}
            placeholder={EXAMPLE}
            onText={async (text) => (await enter(editor, text)) && close()}
          />
          <Problem>{solver.problem.value?.(t.value)}</Problem>
        </Sheet>
      )}
      {sheet === "more" && (
        <Sheet title={common.more} onClose={close}>
          <p class="quiet">{words.followAlong}</p>
          <SizeChoice size={solver.shape.value.size} onChoose={(size) => editor.clear(size)} />
          <Select label={autoplay.player} value={player} options={PLAYERS} name={(name) => players[name]} />
          <Button icon="tiles" onClick={takeGame}>
            {words.useGame}
          </Button>
          <Button
            icon="tree"
            disabled={!ready || !isStandard(board)}
            onClick={() => goTo("explorer", { board })}
          >
            {words.explore}
          </Button>
          <Button
            icon="target"
            disabled={!ready || !canMove || !isStandard(board)}
            onClick={() => goTo("drills", { board })}
          >
            {words.drill}
          </Button>
        </Sheet>
      )}
    </>
  );
}

export function SolverPage({ controls: { current }, query }: PageProps) {
  const editor = useMemo(() => open(query), [query]);
  const { frame, awaitsTile } = solver.position.value;
  const { board } = frame;
  const ready = !awaitsTile && !solver.isEmpty.value;
  const warns = useHintWarning(current, ready ? board : null);
  const advice = useAdvice(ready && !warns ? board : null, player.value);
  const move = useCallback((direction: Direction) => editor.move(direction), [editor]);
  const [words, { pages, play }] = [solverWords.value, t.value];
  const isEditing = editor.mode.value === "edit" && !awaitsTile;

  useKeyboard(editor);
  // The address holds the board, so that a reload loses nothing.
  useLayoutEffect(() => {
    const kept = { board, ...(awaitsTile && { moved: "" }) };
    thisTab.write(LAST_BOARD, String(new URLSearchParams(kept)));
    if (solver.canUndo.value || query.has("board")) rewriteAddress("solver", kept);
  }, [board, awaitsTile]);

  const answer = () => {
    if (warns) return <HintWarning current={current} />;
    if (ready) return <MoveValues advice={advice} onChoose={move} />;
    if (!awaitsTile) return <p class="quiet">{words.help}</p>;
    return (
      <div class="prompt">
        <p>{words.whichTile}</p>
        <Segments label={words.newTile} value={editor.newTile} options={NEW_TILES} name={String} />
      </div>
    );
  };

  return (
    <Screen
      title={pages.solver}
      class="solver"
      head={
        <>
          <Segments
            label={words.mode}
            value={editor.mode}
            options={MODES}
            name={(mode) => words.modes[mode]}
          />
          <Button disabled={solver.isEmpty.value} onClick={() => editor.clear()}>
            {words.clear}
          </Button>
        </>
      }
      board={
        <Board frame={frame} label={play.board} arrow={advice.best} onSwipe={move}>
          <Cells editor={editor} board={board} awaitsTile={awaitsTile} />
          <Problem>{solver.problem.value?.(t.value)}</Problem>
        </Board>
      }
      actions={<Actions editor={editor} current={current} ready={ready} />}
    >
      {isEditing && !isRoomy.value ? null : <div class="news">{answer()}</div>}
      {isEditing && (
        <Keypad largest={solver.shape.value.largestTile} onPick={(value) => editor.place(value)} />
      )}
      {!isEditing && isRoomy.value && <p class="quiet">{words.followAlong}</p>}
    </Screen>
  );
}
