import { download } from "../../browser/download";
import type { Format } from "../../engine/generated/adviser";
import type { Session } from "../../engine/rules";
import { adviser } from "../../engine/thread";
import { dismiss, notify } from "../../feedback/notices";
import type { Text } from "../../i18n";

export const EXTENSIONS: Record<Format, string> = {
  tilemax: "json",
  vrs: "vrs",
  replay: "txt",
  rpl1: "txt",
  original: "json",
};

export async function exportGame(session: Session, format: Format) {
  const refuse = (text: Text) => notify({ id: "export", warning: true, text });
  dismiss("export");
  const written = await adviser
    .ask(async (service) => service.writeGame(session.record(), format))
    .catch(() => undefined);
  if (!written) return refuse((t) => t.advice.failed);
  if ("problem" in written) return refuse((t) => t.games.cannotExport(written.problem.words[t.language]));
  download(`tilemax-${session.stored.score}.${EXTENSIONS[format]}`, written.bytes.slice());
  if (written.losses.length > 0) notify({ id: "export", text: (t) => t.games.leftOut(written.losses) });
}
