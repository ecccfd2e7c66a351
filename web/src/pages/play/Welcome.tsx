import { linkTo } from "../../browser/router";
import { Chip } from "../../components/Board";
import { Icon } from "../../components/Icon";
import { largestTile } from "../../engine/frame";
import type { Controls } from "../../game/controls";
import { countedTries, dailyStreak, today } from "../../game/daily";
import { t } from "../../i18n";

function DailyLink() {
  const { pages, play } = t.value;
  const counted = countedTries.value.get(today.value);
  const streak = dailyStreak.value.current;
  return (
    <a class="button daily-link" href={linkTo("daily")}>
      <Icon name="calendar" />
      <b>{pages.daily}</b> {streak > 1 && <span>{play.streak(streak)}</span>}{" "}
      {counted ? <Chip value={largestTile(counted.board)} /> : <Icon name="next" />}
    </a>
  );
}

/** What the panel holds while nothing else is going on. */
export function Welcome({ controls }: { controls: Controls }) {
  const { helpCosts, length } = controls.current.view.value;
  const { play } = t.value;
  return (
    <>
      <div class="welcome">
        {length === 0 && (
          <p>
            {play.howTo} <a href={linkTo("rules")}>{play.rulesLink}</a>
          </p>
        )}
        <p class="quiet">{helpCosts ? play.aidWarning : play.hintHelp}</p>
      </div>
      <DailyLink />
    </>
  );
}
