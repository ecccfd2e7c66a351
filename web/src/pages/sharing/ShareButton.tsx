import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { notify } from "../../feedback/notices";
import type { CurrentGame } from "../../game/current-game";
import { t } from "../../i18n";

/** Shares a game. The sheet is fetched at the first press, which keeps the first page small. */
export function ShareButton({ current, id }: { current: CurrentGame; id: string }) {
  const [sheet, show] = useState<VNode | undefined>(undefined);
  const open = async () => {
    const [{ ShareSheet }, session] = await Promise.all([import("./ShareSheet"), current.find(id)]);
    show(session && <ShareSheet session={session} onClose={() => show(undefined)} />);
  };
  const fail = () => notify({ id: "share", warning: true, text: (t) => t.common.cannotLoad });
  return (
    <>
      <Button icon="share" onClick={() => open().catch(fail)}>
        {t.value.common.share}
      </Button>
      {sheet}
    </>
  );
}
