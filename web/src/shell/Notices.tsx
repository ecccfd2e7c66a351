import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { route } from "../browser/router";
import { Button } from "../components/Button";
import { netState, standardNet } from "../engine/net";
import { dismiss, dismissLeftBehind, notices, notify } from "../feedback/notices";
import { t } from "../i18n";

function reportNet() {
  if (netState.value !== "failed") return dismiss("net");
  notify({
    id: "net",
    warning: true,
    everyPage: true,
    text: (t) => t.advice.netFailed,
    action: { label: (t) => t.common.retry, run: standardNet.load },
  });
}

export function Notices() {
  useSignalEffect(reportNet);
  useLayoutEffect(dismissLeftBehind, [route.value]);
  return (
    <section class="notices" aria-live="polite" aria-label={t.value.common.notices}>
      {notices.value.map(({ id, text, warning, action }) => (
        <div key={id} class={warning ? "notice warning" : "notice"}>
          <p>{text(t.value)}</p>
          {action && <Button onClick={action.run}>{action.label(t.value)}</Button>}
          <Button icon="close" label={t.value.common.dismiss} onClick={() => dismiss(id)} />
        </div>
      ))}
    </section>
  );
}
