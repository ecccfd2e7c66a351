import type { FunctionComponent } from "preact";
import type { Page, SECTIONS } from "../browser/router";
import type { PageProps } from "../pages/page";
import { PlayPage } from "../pages/play/PlayPage";

export type View = FunctionComponent<PageProps>;

const section = async () => (await import("../pages/sections/SectionPage")).SectionPage;
const practice = (page: "practice" | (typeof SECTIONS.practice)[number]) => async () =>
  (await (await import("../pages/practice")).practicePages())[page];

/** Each page but the first is fetched when it is opened, with its words and styles. */
const LOADERS: Record<Page, () => Promise<View>> = {
  play: async () => PlayPage,
  daily: async () => (await import("../pages/daily/DailyPage")).DailyPage,
  challenge: async () => (await import("../pages/daily/ChallengePage")).ChallengePage,
  shared: async () => (await import("../pages/sharing/SharedPage")).SharedPage,
  practice: practice("practice"),
  puzzles: practice("puzzles"),
  mistakes: practice("mistakes"),
  drills: practice("drills"),
  path: practice("path"),
  analyse: section,
  review: async () => (await import("../pages/review/ReviewPage")).ReviewPage,
  progress: async () => (await import("../pages/progress/ProgressPage")).ProgressPage,
  games: async () => (await import("../pages/games/GamesPage")).GamesPage,
  solver: async () => (await import("../pages/solver/SolverPage")).SolverPage,
  explorer: async () => (await import("../pages/explorer/ExplorerPage")).ExplorerPage,
  learn: section,
  rules: async () => (await import("../pages/guide/RulesPage")).RulesPage,
  strategy: async () => (await import("../pages/guide/StrategyPage")).StrategyPage,
  settings: async () => (await import("../pages/settings/SettingsPage")).SettingsPage,
};

/** The pages that have arrived. */
export const views = new Map<Page, View>([["play", PlayPage]]);

export async function loadView(page: Page) {
  views.set(page, await LOADERS[page]());
}
