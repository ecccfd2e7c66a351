import { linkTo, route, SECTIONS, type Section } from "../browser/router";
import { Icon, type IconName } from "../components/Icon";
import { language, t } from "../i18n";
import { preferences } from "../storage/preferences";

const ICONS: Record<Section, IconName> = {
  play: "tiles",
  practice: "target",
  analyse: "chart",
  learn: "book",
  settings: "sliders",
};

/** A bar of tabs: under a phone's screen, beside it when it is on its side, and above a desktop's. */
export function Header() {
  const other = language.value === "en" ? "vi" : "en";
  const { page, section: current } = route.value;
  return (
    <header class="header">
      <a class="brand" href={linkTo("play")}>
        <img src="icon.svg" alt="" width="30" height="30" />
        tilemax
      </a>
      <nav aria-label={t.value.common.menu}>
        {(Object.keys(SECTIONS) as Section[]).map((section) => (
          <a
            key={section}
            href={linkTo(section)}
            aria-current={section === page ? "page" : section === current || undefined}
          >
            <Icon name={ICONS[section]} />
            {t.value.pages[section]}
          </a>
        ))}
      </nav>
      <button
        type="button"
        class="button plain language"
        lang={other}
        onClick={() => {
          preferences.language.value = other;
        }}
      >
        {t.value.settings.languages[other]}
      </button>
    </header>
  );
}
