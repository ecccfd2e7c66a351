import { download } from "../browser/download";
import { isUntouched } from "../engine/rules";
import { notify } from "../feedback/notices";
import { makeBackup, parseBackup, restoreBackup } from "../storage/backup";
import { askForLasting } from "../storage/lasting";
import { library } from "../storage/library";
import { archiveChanges, unsavedGames } from "./archive";
import type { CurrentGame } from "./current-game";

export async function backUp(current: CurrentGame) {
  await current.catchUp();
  const { backup, isWhole } = await makeBackup(library, {
    bests: current.allBests.value,
    current: current.view.value.id,
    games: unsavedGames().map(({ game }) => game),
  });
  download(`tilemax-backup-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup));
  notify({
    id: "backup",
    warning: !isWhole,
    text: (t) => (isWhole ? t.backup.made : t.backup.madeInPart)(backup.games.length),
  });
}

/** Throws `UnreadableSave`, or what the library throws. */
export async function restore(current: CurrentGame, file: Blob) {
  const backup = parseBackup(await file.text());
  try {
    const restored = await restoreBackup(library, backup);
    await current.catchUp();
    const hasGame = backup.games.some(({ id }) => id === backup.current);
    if (hasGame && isUntouched(current.view.value)) await current.resume(backup.current);
    notify({ id: "backup", text: (t) => t.backup.restored(restored, backup.games.length) });
    void askForLasting();
  } finally {
    archiveChanges.value++;
  }
}
