import { Chip } from "../../components/Board";
import { Checkbox, Segments, type SelectProps } from "../../components/fields";
import { t } from "../../i18n";
import { CHOICES, preferences } from "../../storage/preferences";
import type { PageProps } from "../page";
import { BackupCard } from "./BackupCard";
import "../../styles/settings.css";

const SAMPLE_TILES = [2, 8, 32, 128, 512, 2048];

const Choice = <T,>(props: SelectProps<T>) => (
  <div class="choice">
    <span aria-hidden="true">{props.label}</span>
    <Segments {...props} />
  </div>
);

export function SettingsPage({ controls }: PageProps) {
  const { settings: words, pages, play } = t.value;
  const { language, theme, colours, animation, quiet, arrowPad, letterKeys, alwaysHint } = preferences;
  return (
    <div class="narrow settings">
      <h1>{pages.settings}</h1>
      <section class="card">
        <h2>{words.look}</h2>
        <Choice
          label={words.language}
          value={language}
          options={CHOICES.language}
          name={(code) => words.languages[code]}
        />
        <Choice
          label={words.theme}
          value={theme}
          options={CHOICES.theme}
          name={(name) => words.themes[name]}
        />
        <Choice
          label={words.animation}
          value={animation}
          options={CHOICES.animation}
          name={(name) => words.animations[name]}
        />
        <Choice
          label={words.colours}
          value={colours}
          options={CHOICES.colours}
          name={(name) => words.palettes[name]}
        />
        <div class="sample" aria-hidden="true">
          {SAMPLE_TILES.map((tile) => (
            <Chip key={tile} value={tile} />
          ))}
        </div>
      </section>
      <section class="card">
        <h2>{words.playing}</h2>
        <div>
          <Checkbox label={words.quiet} value={quiet} />
          <Checkbox label={words.arrowPad} value={arrowPad} />
          <Checkbox label={words.letterKeys} value={letterKeys} />
          <Checkbox label={play.alwaysHint} value={alwaysHint} />
          <Checkbox label={t.value.guard.setting} value={preferences.guard} />
        </div>
      </section>
      <BackupCard current={controls.current} />
      <p class="quiet">{words.privacy}</p>
    </div>
  );
}
