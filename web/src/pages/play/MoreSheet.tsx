import { linkTo } from "../../browser/router";
import { isRoomy } from "../../browser/viewport";
import { Checkbox } from "../../components/fields";
import { Icon } from "../../components/Icon";
import { Sheet } from "../../components/Sheet";
import { SizeChoice } from "../../components/SizeChoice";
import type { Controls } from "../../game/controls";
import { t } from "../../i18n";
import { preferences } from "../../storage/preferences";
import { ShareButton } from "../sharing/ShareButton";
import { AutoplayOptions, AutoplayPanel } from "./AutoplayPanel";

export function MoreSheet({ controls, onClose }: { controls: Controls; onClose(): void }) {
  const { current } = controls;
  const { common, pages, play, autoplay, settings } = t.value;
  return (
    <Sheet title={common.more} onClose={onClose}>
      <div class="actions">
        <a class="button" href={linkTo("daily")}>
          <Icon name="calendar" />
          {pages.daily}
        </a>
        <ShareButton current={current} id={current.view.value.id} />
        <a class="button" href={linkTo("review", { game: current.view.value.id })}>
          <Icon name="search" />
          {pages.review}
        </a>
        <a class="button" href={linkTo("games")}>
          <Icon name="list" />
          {pages.games}
        </a>
      </div>
      <SizeChoice size={current.size.value} onChoose={(size) => controls.chooseSize(size)} />
      <div>
        <Checkbox label={play.alwaysHint} value={preferences.alwaysHint} />
        <Checkbox label={t.value.guard.setting} value={preferences.guard} />
        <Checkbox label={settings.quiet} value={preferences.quiet} />
      </div>
      {!isRoomy.value && (
        <AutoplayPanel controls={controls} onStep={onClose}>
          <h3>{autoplay.title}</h3>
          <AutoplayOptions />
        </AutoplayPanel>
      )}
    </Sheet>
  );
}
