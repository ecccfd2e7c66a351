import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Page, route } from "../browser/router";
import { announcement } from "../feedback/announcer";
import type { Controls } from "../game/controls";
import { language, t } from "../i18n";
import { ExplorerPage } from "../pages/explorer/ExplorerPage";
import { GamesPage } from "../pages/games/GamesPage";
import { RulesPage } from "../pages/guide/RulesPage";
import { StrategyPage } from "../pages/guide/StrategyPage";
import type { PageProps } from "../pages/page";
import { PlayPage } from "../pages/play/PlayPage";
import { ReviewPage } from "../pages/review/ReviewPage";
import { SettingsPage } from "../pages/settings/SettingsPage";
import { SolverPage } from "../pages/solver/SolverPage";
import { preferences } from "../storage/preferences";
import { Header } from "./Header";
import { Notices } from "./Notices";

const VIEWS: Record<Page, FunctionComponent<PageProps>> = {
  play: PlayPage,
  solver: SolverPage,
  explorer: ExplorerPage,
  games: GamesPage,
  review: ReviewPage,
  rules: RulesPage,
  strategy: StrategyPage,
  settings: SettingsPage,
};

const Announcer = () => (
  <div class="unseen" role="status" aria-atomic="true">
    <span key={announcement.value.count}>{announcement.value.text}</span>
  </div>
);

export function App({ controls }: { controls: Controls }) {
  const { page, query, visit } = route.value;
  const View = VIEWS[page];
  const [theme, animation] = [preferences.theme.value, preferences.animation.value];
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    root.dataset.theme = theme;
    root.dataset.animation = animation;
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
      <main ref={main} tabIndex={-1}>
        <View key={visit} controls={controls} query={query} />
      </main>
      <Notices />
      <Announcer />
    </>
  );
}
