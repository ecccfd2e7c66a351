import { linkTo, route, SECTIONS } from "../../browser/router";
import type { IconName } from "../../components/Icon";
import { PageLink } from "../../components/PageLink";
import { t } from "../../i18n";
import type { PageProps } from "../page";
import { sectionsWords } from "./words";

type Listing = "practice" | "analyse" | "learn";
type Listed = (typeof SECTIONS)[Listing][number];

const ICONS: Record<Listed, IconName> = {
  puzzles: "hint",
  mistakes: "redo",
  drills: "target",
  path: "flag",
  review: "search",
  progress: "chart",
  games: "list",
  solver: "hint",
  explorer: "tree",
  rules: "book",
  strategy: "flag",
};

const TILES = [128, 16, 1024, 64, 512, 2048];

interface Props extends Partial<PageProps> {
  /** What to say of some pages, in place of what they are for. */
  details?: Partial<Record<Listed, string>>;
}

/** The pages of one section of the menu. */
export function SectionPage({ details }: Props) {
  const section = route.peek().section as Listing;
  const pages: readonly Listed[] = SECTIONS[section];
  const words = sectionsWords.value;
  return (
    <div class="narrow">
      <h1>{t.value.pages[section]}</h1>
      <p class="lead">{words[section]}</p>
      <ul class="page-links">
        {pages.map((page, index) => (
          <li key={page}>
            <PageLink
              href={linkTo(page)}
              icon={ICONS[page]}
              tile={TILES[index % TILES.length] ?? 0}
              title={t.value.pages[page]}
              detail={details?.[page] ?? words[page]}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
