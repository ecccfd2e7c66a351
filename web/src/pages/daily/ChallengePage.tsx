import { goTo, linkTo } from "../../browser/router";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { Problem } from "../../components/Problem";
import { useLatest } from "../../components/use-latest";
import { listGames } from "../../game/archive";
import { countedTries, today } from "../../game/daily";
import { t } from "../../i18n";
import { challenges } from "../../storage/challenges";
import type { PageProps } from "../page";
import { dealOf } from "../sharing/links";
import { Versus } from "./Versus";
import { dailyWords } from "./words";
import "../../styles/daily.css";

async function bestOn(seed?: string) {
  const played = (await listGames()).games.filter((game) => game.origin === "new" && game.seed === seed);
  const [best] = played.sort((a, b) => b.score - a.score);
  return best && { ...best, aided: best.aids.length > 0 };
}

/** A seed that a friend has sent. It starts no game until the player says so. */
export function ChallengePage({ controls: { current }, query }: PageProps) {
  const deal = dealOf(query.get("seed") ?? "");
  const score = query.get("score") ?? "";
  const friend = /^\d{1,9}$/.test(score) ? Number(score) : undefined;
  const { answer: yours } = useLatest(deal?.seed ?? null, () => bestOn(deal?.seed));
  const [words, { pages, play }] = [dailyWords.value, t.value];
  if (!deal) {
    return (
      <div class="narrow">
        <h1>{pages.challenge}</h1>
        <Problem>{words.badSeed}</Problem>
        <div class="row">
          <a class="button" href={linkTo("daily")}>
            {pages.daily}
          </a>
        </div>
      </div>
    );
  }

  const { seed, board } = deal;
  const start = () => {
    if (friend !== undefined) void challenges.put(seed, friend);
    current.newGame(seed);
    goTo("play");
  };
  return (
    <div class="narrow daily">
      <h1>{pages.challenge}</h1>
      <p class="lead">{friend === undefined ? words.sameTiles : words.beat(friend)}</p>
      <section class="card challenge">
        <Board frame={{ board }} label={play.board} />
        <Versus seed={seed} yours={yours} friend={friend} />
        <Button primary icon="play" onClick={start}>
          {words.accept}
        </Button>
        <p class="quiet">
          {seed === today.value && !countedTries.value.has(seed) ? words.isToday : words.keepsYours}
        </p>
      </section>
    </div>
  );
}
