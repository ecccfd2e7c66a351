/** What becomes of the files that are chosen or dropped, and of a pasted replay. */
import { goTo } from "../browser/router";
import type { Imported } from "../engine/generated/adviser";
import type { GameRecord } from "../engine/rules";
import { dismiss, dismissAll, notify } from "../feedback/notices";
import { addGame } from "../game/archive";
import { restore } from "../game/backing-up";
import type { CurrentGame } from "../game/current-game";
import { type Refusal, read } from "../game/reading";
import type { Text } from "../i18n";
import { isBackup } from "../storage/backup";
import { UnreadableSave } from "../storage/saved-game";

const LONGEST_NAME = 48;
/** Begins the ids of the notices here. They are of the last opening alone. */
const NOTICE = "file";

interface Source {
  id: string;
  name: Text;
  content: Blob;
}

type Use = (game: Pick<Imported, "record" | "format">, source: Source) => Promise<void>;

function sourceOf(file: File, index: number): Source {
  const letters = [...file.name];
  const half = LONGEST_NAME / 2;
  const name =
    letters.length > LONGEST_NAME
      ? letters.toSpliced(half, letters.length - 2 * half, "…").join("")
      : file.name;
  return { id: `${NOTICE} ${index}`, name: () => name, content: file };
}

/** Says what is wrong, and offers the part before the damage. */
function refuse(source: Source, { why, before }: Refusal, use: Use) {
  const offer = (record: GameRecord) => ({
    label: ((t) => t.games.usePart(record.turns.length / 2)) satisfies Text,
    run() {
      dismiss(source.id);
      void use({ record, format: "tilemax" }, source);
    },
  });
  notify({
    id: source.id,
    warning: true,
    text: (t) => t.games.cannotImport(source.name(t), why(t)),
    action: before ? offer(before) : undefined,
  });
}

async function open(current: CurrentGame, source: Source, use: Use) {
  if (await isBackup(source.content)) {
    return restore(current, source.content).catch((error) => {
      const problem = error instanceof UnreadableSave ? error.defect : "storage";
      refuse(source, { why: (t) => t.backup.problems[problem] }, use);
    });
  }
  const game = await read(source.content);
  if ("why" in game) return refuse(source, game, use);
  await use(game, source);
  if (game.losses.length > 0) notify({ id: `${NOTICE} losses`, text: (t) => t.games.leftOut(game.losses) });
}

/** One after another, so that a game that is in two of them is added once. */
async function openAll(current: CurrentGame, sources: Source[], use: Use) {
  dismissAll(({ id }) => id.startsWith(NOTICE));
  for (const source of sources) await open(current, source, use);
}

const add: Use = async ({ record }, { id, name }) => {
  const { isNew } = await addGame(record);
  notify({ id, text: (t) => (isNew ? t.games.imported : t.games.hereAlready)(name(t)) });
};

const addOrSolve: Use = async (game, source) =>
  game.format === null ? goTo("solver", { board: game.record.start }) : add(game, source);

const reviewOrSolve: Use = async ({ record }) =>
  record.turns === ""
    ? goTo("solver", { board: record.start })
    : goTo("review", { game: (await addGame(record)).id });

/** Adds games under Games, and restores backups. A bare board by itself goes to the solver. */
export const importFiles = (current: CurrentGame, files: File[]) =>
  openAll(current, files.map(sourceOf), files.length === 1 ? addOrSolve : add);

/** One game is reviewed, and kept under Games. Several are listed there, to choose from. */
export function reviewFiles(current: CurrentGame, files: File[]) {
  if (files.length > 1) goTo("games");
  return openAll(current, files.map(sourceOf), files.length > 1 ? add : reviewOrSolve);
}

export const reviewText = (current: CurrentGame, text: string) =>
  openAll(current, [{ id: NOTICE, name: (t) => t.review.pasted, content: new Blob([text]) }], reviewOrSolve);
