import { useState } from "preact/hooks";
import { linkTo, PAGES, route } from "../browser/router";
import { Icon } from "../components/Icon";
import { language, t } from "../i18n";
import { preferences } from "../storage/preferences";

export function Header() {
  const [open, setOpen] = useState(false);
  const other = language.value === "en" ? "vi" : "en";
  return (
    <header class="header">
      <a class="brand" href={linkTo("play")} onClick={() => setOpen(false)}>
        <img src="icon.svg" alt="" width="30" height="30" />
        tilemax
      </a>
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
      <button
        type="button"
        class="button plain menu"
        aria-label={t.value.common.menu}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? "close" : "menu"} />
      </button>
      <nav class={open ? "open" : undefined}>
        {PAGES.map((page) => (
          <a
            key={page}
            href={linkTo(page)}
            aria-current={page === route.value.page ? "page" : undefined}
            onClick={() => setOpen(false)}
          >
            {t.value.pages[page]}
          </a>
        ))}
      </nav>
    </header>
  );
}
