import { notify } from "../feedback/notices";
import type { CurrentGame } from "../game/current-game";

/** Files dropped anywhere on the app are opened, and do not replace the page. */
export function acceptDroppedFiles(current: CurrentGame) {
  window.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    import("../pages/files").then(
      ({ reviewFiles }) => reviewFiles(current, files),
      () => notify({ id: "file", warning: true, text: (t) => t.common.cannotLoad }),
    );
  });
}
