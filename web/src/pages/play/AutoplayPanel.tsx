import { Button } from "../../components/Button";
import { Select, Slider } from "../../components/fields";
import { netState } from "../../engine/net";
import { type Autoplay, playerIsMissing } from "../../game/autoplay";
import type { Controls } from "../../game/controls";
import { narrateStop } from "../../game/narration";
import { t } from "../../i18n";
import { CHOICES, preferences } from "../../storage/preferences";

const LEVELS = ["instant", "fast", "strong", "deep"] as const;
const DELAYS = CHOICES.delayMs.toSorted((a, b) => b - a);
const STOP_TILES = CHOICES.stopTile.toSorted((a, b) => (a || Infinity) - (b || Infinity));

function Status({ autoplay }: { autoplay: Autoplay }) {
  const words = t.value.autoplay;
  const stop = autoplay.stop.value;
  const rate = autoplay.movesPerSecond.value;
  const busy = playerIsMissing() ? words.waiting : words.playing;
  const state = autoplay.running.value ? busy : stop && narrateStop(t.value, stop);
  return (
    <p class="quiet" data-autoplay={autoplay.running.value ? "running" : (stop?.reason ?? "idle")}>
      {state && (rate === undefined ? state : `${state} ${words.rate(rate)}`)}
    </p>
  );
}

export function AutoplayPanel({ controls }: { controls: Controls }) {
  const { autoplay: words, players } = t.value;
  const { player, level, delayMs, stopTile } = preferences;
  const { over } = controls.current.view.value;
  const running = controls.autoplay.running.value;
  return (
    <section class="card">
      <h2>{words.title}</h2>
      <div class="fields">
        <Select label={words.player} value={player} options={CHOICES.player} name={(name) => players[name]} />
        <Select label={words.level} value={level} options={LEVELS} name={(name) => words.levels[name]} />
        <Select
          label={words.stopAt}
          value={stopTile}
          options={STOP_TILES}
          name={(tile) => (tile ? String(tile) : words.theEnd)}
        />
        <Slider
          label={words.pace}
          value={DELAYS.indexOf(delayMs.value)}
          max={DELAYS.length - 1}
          text={words.delay(delayMs.value)}
          onInput={(index) => {
            delayMs.value = DELAYS[index] ?? 0;
          }}
        />
      </div>
      <div class="row">
        <Button icon={running ? "pause" : "play"} disabled={over} onClick={() => controls.run("autoplay")}>
          {running ? t.value.play.pause : words.start}
        </Button>
        <Button icon="step" disabled={over || playerIsMissing()} onClick={() => controls.step()}>
          {words.step}
        </Button>
      </div>
      <Status autoplay={controls.autoplay} />
      {playerIsMissing() && <p class="quiet">{words.needsNet[netState.value]}</p>}
    </section>
  );
}
