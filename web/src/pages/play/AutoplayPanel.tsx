import type { ComponentChildren } from "preact";
import { Button } from "../../components/Button";
import { Select, Slider } from "../../components/fields";
import { netFor } from "../../engine/net";
import type { Controls } from "../../game/controls";
import { narrateStop } from "../../game/narration";
import { t } from "../../i18n";
import { CHOICES, preferences } from "../../storage/preferences";

const LEVELS = ["instant", "fast", "strong", "deep"] as const;
const DELAYS = CHOICES.delayMs.toSorted((a, b) => b - a);
const STOP_TILES = CHOICES.stopTile.toSorted((a, b) => (a || Infinity) - (b || Infinity));

function Status({ controls: { autoplay, current } }: { controls: Controls }) {
  const words = t.value.autoplay;
  const [running, stop, rate] = [autoplay.running.value, autoplay.stop.value, autoplay.movesPerSecond.value];
  const busy = autoplay.playerIsMissing ? words.waiting : words.playing;
  const state = running ? busy : stop && narrateStop(t.value, stop);
  const missing = autoplay.playerIsMissing && words.needsNet[netFor(current.size.value).state.value];
  return (
    <p class="quiet" data-autoplay={running ? "running" : (stop?.reason ?? "idle")}>
      {state ? (rate === undefined ? state : `${state} ${words.rate(rate)}`) : missing}
    </p>
  );
}

/** Who plays, and how far. */
export function AutoplayOptions() {
  const { autoplay: words, players } = t.value;
  const { player, level, stopTile } = preferences;
  return (
    <div class="fields autoplay-options">
      <Select label={words.player} value={player} options={CHOICES.player} name={(name) => players[name]} />
      <Select label={words.level} value={level} options={LEVELS} name={(name) => words.levels[name]} />
      <Select
        label={words.stopAt}
        value={stopTile}
        options={STOP_TILES}
        name={(tile) => (tile ? String(tile) : words.theEnd)}
      />
    </div>
  );
}

interface Props {
  controls: Controls;
  onStep?(): void;
  children?: ComponentChildren;
}

/** Its speed, a single step, and what it is doing. */
export function AutoplayPanel({ controls, onStep, children }: Props) {
  const words = t.value.autoplay;
  const { delayMs } = preferences;
  const { over } = controls.current.view.value;
  const step = () => {
    onStep?.();
    void controls.step();
  };
  return (
    <section class="autoplay" aria-label={words.title}>
      {children}
      <div class="pace">
        <Slider
          label={words.pace}
          value={DELAYS.indexOf(delayMs.value)}
          max={DELAYS.length - 1}
          text={words.delay(delayMs.value)}
          onInput={(index) => {
            delayMs.value = DELAYS[index] ?? 0;
          }}
        />
        <Button icon="step" disabled={over || controls.autoplay.playerIsMissing} onClick={step}>
          {words.step}
        </Button>
      </div>
      <Status controls={controls} />
    </section>
  );
}
