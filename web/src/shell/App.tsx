import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Page, route } from "../browser/router";
import { Button } from "../components/Button";
import { netState } from "../engine/net";
import { announcement } from "../feedback/announcer";
import type { Controls } from "../game/controls";
import { language, t } from "../i18n";
import { preferences } from "../storage/preferences";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { loadView, type View, views } from "./views";

const Announcer = () => (
  <div class="unseen" role="status" aria-atomic="true">
    <span key={announcement.value.count}>{announcement.value.text}</span>
  </div>
);

/** It reloads, as a browser remembers an import that failed, and an update may have renamed the file. */
const Unloaded = () => (
  <div class="narrow">
    <p role="alert">{t.value.common.cannotLoad}</p>
    <div class="row">
      <Button onClick={() => location.reload()}>{t.value.common.retry}</Button>
    </div>
  </div>
);

function useView(page: Page): View | undefined {
  const [settled, setSettled] = useState<Page[]>([]);
  useLayoutEffect(() => {
    const settle = () => setSettled((pages) => [...pages, page]);
    if (!views.has(page)) loadView(page).then(settle, settle);
  }, [page]);
  return views.get(page) ?? (settled.includes(page) ? Unloaded : undefined);
}

export function App({ controls }: { controls: Controls }) {
  const { page, query, visit } = route.value;
  const View = useView(page);
  const look = {
    theme: preferences.theme.value,
    colours: preferences.colours.value,
    animation: preferences.animation.value,
  };
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    Object.assign(root.dataset, look);
    document.title = page === "play" ? t.value.title : `${t.value.pages[page]} · tilemax`;
  });
  useLayoutEffect(() => window.scrollTo(0, 0), [query]);
  // As after loading a page, a screen reader starts at the top of the new one.
  useEffect(() => {
    if (visit > 0 && !query.has("topic")) main.current?.focus({ preventScroll: true });
  }, [query]);

  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1} data-page={View && page} data-net={netState.value}>
        {View && <View key={visit} controls={controls} query={query} />}
      </main>
      <Notices />
      <Announcer />
    </>
  );
}
