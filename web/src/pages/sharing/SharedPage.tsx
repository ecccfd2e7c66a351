import { useEffect } from "preact/hooks";
import { linkTo } from "../../browser/router";
import { Problem } from "../../components/Problem";
import { useLatest } from "../../components/use-latest";
import { addGame } from "../../game/archive";
import { type Refusal, read } from "../../game/reading";
import { t } from "../../i18n";
import type { PageProps } from "../page";
import { unpack } from "./links";
import { sharingWords } from "./words";

async function open(packed: string): Promise<Refusal | { id: string }> {
  const text = await unpack(packed);
  if (text === undefined) return { why: () => sharingWords.value.badLink };
  const game = await read(text);
  return "why" in game ? game : addGame(game.record);
}

/** Keeps the game in a link under Games, and gives way to its review. */
export function SharedPage({ query }: PageProps) {
  const packed = query.get("game") ?? "";
  const { answer } = useLatest(packed, () => open(packed));
  useEffect(() => {
    if (answer && "id" in answer) location.replace(linkTo("review", { game: answer.id }));
  }, [answer]);
  return (
    <div class="narrow">
      <h1>{t.value.pages.shared}</h1>
      {answer && "why" in answer ? (
        <Problem>{answer.why(t.value)}</Problem>
      ) : (
        <p>{sharingWords.value.opening}</p>
      )}
    </div>
  );
}
