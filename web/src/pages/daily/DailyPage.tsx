import { useState } from "preact/hooks";
import { goTo, linkTo } from "../../browser/router";
import { tileLook } from "../../components/Board";
import { Button } from "../../components/Button";
import { Icon } from "../../components/Icon";
import { Stats } from "../../components/Stats";
import { useLatest } from "../../components/use-latest";
import { largestTile } from "../../engine/frame";
import { countedTries, dailyStreak, seedOn, today, triesAreRead } from "../../game/daily";
import { language, t } from "../../i18n";
import type { PageProps } from "../page";
import { ShareSheet } from "../sharing/ShareSheet";
import { Versus } from "./Versus";
import { dailyWords } from "./words";
import "../../styles/daily.css";

const named = (date: Date, options: Intl.DateTimeFormatOptions) =>
  date.toLocaleDateString(language.value, options);

/** The last seven days, each with the largest tile of its try. */
function Week() {
  const words = dailyWords.value;
  const now = new Date();
  const dates = [6, 5, 4, 3, 2, 1, 0].map(
    (ago) => new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago),
  );
  return (
    <ol class="week" aria-label={words.week}>
      {dates.map((date) => {
        const seed = seedOn(date);
        const counted = countedTries.value.get(seed);
        const tile = counted ? largestTile(counted.board) : 0;
        return (
          <li key={seed} aria-current={seed === today.value && "date"}>
            {named(date, { weekday: "short" })}{" "}
            <span {...tileLook(tile)}>{tile || <span class="unseen">{words.notPlayed}</span>}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function DailyPage({ controls: { current } }: PageProps) {
  const [sharing, share] = useState(false);
  const seed = today.value;
  const counted = countedTries.value.get(seed);
  // A game that was deleted is no longer there to go on with, though its result stands.
  const { answer: found } = useLatest(`${seed} ${counted?.id}`, async () => {
    await triesAreRead;
    const id = countedTries.value.get(seed)?.id;
    return { session: id === undefined ? undefined : await current.find(id) };
  });
  const session = counted && found?.session;
  const [words, { pages, games, numbers }] = [dailyWords.value, t.value];
  const { current: streak, longest } = dailyStreak.value;

  const start = () => {
    current.newGame(seed);
    goTo("play");
  };
  const resume = async (id: string) => (await current.resume(id)) && goTo("play");

  return (
    <div class="narrow daily">
      <h1>{pages.daily}</h1>
      <p class="lead">{named(new Date(), { dateStyle: "full" })}</p>
      <section class="card">
        <Versus seed={seed} yours={counted} />
        <div class="row fill">
          {found && !counted && (
            <Button primary icon="play" onClick={start}>
              {words.play}
            </Button>
          )}
          {session && !counted.over && (
            <Button primary icon="play" onClick={() => resume(counted.id)}>
              {games.resume}
            </Button>
          )}
          {session && (
            <Button primary={counted.over} icon="share" onClick={() => share(true)}>
              {t.value.common.share}
            </Button>
          )}
          {session && counted.over && (
            <a class="button" href={linkTo("review", { game: counted.id })}>
              <Icon name="search" />
              {pages.review}
            </a>
          )}
          {found && counted && (counted.over || !session) && <Button onClick={start}>{words.again}</Button>}
        </div>
        <p class="quiet">{counted?.over ? words.done : words.rules}</p>
      </section>
      <section class="card">
        <Stats
          items={[
            [words.streak, numbers.whole(streak)],
            [words.longest, numbers.whole(longest)],
            [words.days, numbers.whole(countedTries.value.size)],
          ]}
        />
        <Week />
      </section>
      {sharing && session && <ShareSheet session={session} onClose={() => share(false)} />}
    </div>
  );
}
