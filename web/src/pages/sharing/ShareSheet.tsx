import { useSignal } from "@preact/signals";
import { useMemo, useRef, useState } from "preact/hooks";
import { download } from "../../browser/download";
import { Button } from "../../components/Button";
import { Segments } from "../../components/fields";
import { Sheet } from "../../components/Sheet";
import { useLatest } from "../../components/use-latest";
import type { Session } from "../../engine/rules";
import { t } from "../../i18n";
import { gameLink } from "./links";
import { challengeText, resultText } from "./messages";
import { sharingWords } from "./words";
import "../../styles/sharing.css";

const KINDS = ["result", "challenge", "game"] as const;

/** Shows what would be sent before it is, in a box from which it can also be copied by hand. */
export function ShareSheet({ session, onClose }: { session: Session; onClose(): void }) {
  // Auto-play may go on behind the sheet.
  const [game, record] = useMemo(() => [session.stored, session.record()] as const, [session]);
  const link = useLatest("", () => gameLink(record));
  const kind = useSignal<(typeof KINDS)[number]>(game.moves > 0 ? "result" : "challenge");
  const [copy, setCopy] = useState<{ text: string; outcome: "copied" | "byHand" } | undefined>(undefined);
  const box = useRef<HTMLTextAreaElement>(null);
  const words = sharingWords.value;

  const texts = {
    result: resultText(game),
    challenge: challengeText(game),
    game: game.moves > 0 && link.answer,
  };
  const text = texts[kind.value] || "";
  const lack = kind.value === "challenge" ? words.noSeed : game.moves === 0 ? words.noMoves : words.tooLong;
  const about = text || link.pending ? words.about[kind.value] : lack;

  const copyText = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopy({ text, outcome: "copied" });
    } catch {
      box.current?.select();
      setCopy({ text, outcome: "byHand" });
    }
  };

  return (
    <Sheet title={t.value.common.share} onClose={onClose}>
      <Segments label={words.what} value={kind} options={KINDS} name={(name) => words.kinds[name]} />
      <div class="field sharing">
        <textarea ref={box} readOnly value={text} aria-label={words.kinds[kind.value]} />
        <p class="quiet" aria-live="polite">
          {copy?.text === text ? words[copy.outcome] : about}
        </p>
      </div>
      <div class="row fill">
        <Button primary icon="paste" disabled={!text} onClick={copyText}>
          {words.copy}
        </Button>
        {"share" in navigator && (
          // It rejects when the player thinks better of it.
          <Button icon="share" disabled={!text} onClick={() => navigator.share({ text }).catch(() => {})}>
            {words.send}
          </Button>
        )}
        <Button
          icon="save"
          disabled={game.moves === 0}
          onClick={() => download(`tilemax-${game.score}.json`, JSON.stringify(record))}
        >
          {words.file}
        </Button>
      </div>
    </Sheet>
  );
}
