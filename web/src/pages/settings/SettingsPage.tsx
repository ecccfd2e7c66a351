import { Checkbox, Select } from "../../components/fields";
import { t } from "../../i18n";
import { CHOICES, preferences } from "../../storage/preferences";
import type { PageProps } from "../page";
import { BackupCard } from "./BackupCard";

export function SettingsPage({ controls }: PageProps) {
  const { settings: words, pages } = t.value;
  const { language, theme, animation, arrowPad, letterKeys } = preferences;
  return (
    <div class="narrow">
      <h1>{pages.settings}</h1>
      <div class="card">
        <div class="fields">
          <Select
            label={words.language}
            value={language}
            options={CHOICES.language}
            name={(code) => words.languages[code]}
          />
          <Select
            label={words.theme}
            value={theme}
            options={CHOICES.theme}
            name={(name) => words.themes[name]}
          />
          <Select
            label={words.animation}
            value={animation}
            options={CHOICES.animation}
            name={(name) => words.animations[name]}
          />
        </div>
        <Checkbox label={words.arrowPad} value={arrowPad} />
        <Checkbox label={words.letterKeys} value={letterKeys} />
      </div>
      <BackupCard current={controls.current} />
      <p class="quiet">{words.privacy}</p>
    </div>
  );
}
