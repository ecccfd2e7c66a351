import { linkTo, route, SECTIONS } from "../../browser/router";
import type { IconName } from "../../components/Icon";
import { PageLink } from "../../components/PageLink";
import { t } from "../../i18n";
import { sectionsWords } from "./words";

type Listing = "practice" | "analyse" | "learn";
type Listed = (typeof SECTIONS)[Listing][number];

const ICONS: Record<Listed, IconName> = {
  review: "search",
  progress: "chart",
  games: "list",
  solver: "hint",
  explorer: "tree",
  rules: "book",
  strategy: "flag",
};

const TILES = [128, 16, 1024, 64, 512, 2048];

/** The pages of one section of the menu. */
export function SectionPage() {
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
              detail={words[page]}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
