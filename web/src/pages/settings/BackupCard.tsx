import { useEffect } from "preact/hooks";
import { Button } from "../../components/Button";
import { FileButton } from "../../components/FileButton";
import { notify } from "../../feedback/notices";
import { backUp } from "../../game/backing-up";
import type { CurrentGame } from "../../game/current-game";
import { t } from "../../i18n";
import { askForLasting, checkLasting, storageLasts } from "../../storage/lasting";
import { importFiles } from "../files";

async function ask() {
  if (!(await askForLasting())) notify({ id: "lasting", text: (t) => t.backup.refused });
}

export function BackupCard({ current }: { current: CurrentGame }) {
  const words = t.value.backup;
  const lasts = storageLasts.value;
  useEffect(() => void checkLasting(), []);
  return (
    <section class="card">
      <h2>{words.title}</h2>
      <p class="quiet">{words.help}</p>
      <div class="row">
        <Button onClick={() => backUp(current)}>{words.make}</Button>
        <FileButton onFiles={(files) => importFiles(current, files)}>{words.restore}</FileButton>
      </div>
      <p aria-live="polite">{lasts !== undefined && (lasts ? words.lasts : words.mayNotLast)}</p>
      {lasts === false && (
        <div class="row">
          <Button onClick={ask}>{words.ask}</Button>
        </div>
      )}
    </section>
  );
}
