import { isRoomy } from "../../browser/viewport";
import { Checkbox } from "../../components/fields";
import { Sheet } from "../../components/Sheet";
import { t } from "../../i18n";
import { preferences } from "../../storage/preferences";
import { AutoplayOptions } from "./AutoplayPanel";

export function MoreSheet({ onClose }: { onClose(): void }) {
  const { common, play, autoplay, settings } = t.value;
  return (
    <Sheet title={common.more} onClose={onClose}>
      <div>
        <Checkbox label={play.alwaysHint} value={preferences.alwaysHint} />
        <Checkbox label={settings.quiet} value={preferences.quiet} />
      </div>
      {!isRoomy.value && (
        <>
          <h3>{autoplay.title}</h3>
          <AutoplayOptions />
        </>
      )}
    </Sheet>
  );
}
