import { type Signal, signal } from "@preact/signals";
import { browserWide } from "./local";

const KEY = "tilemax.preferences.v1";

/** What each preference may be; the first is its default. */
export const CHOICES = {
  language: ["auto", "en", "vi"],
  theme: ["auto", "light", "dark"],
  colours: ["tilemax", "original"],
  quiet: [false, true],
  animation: ["normal", "fast", "off"],
  letterKeys: [true, false],
  arrowPad: [false, true],
  alwaysHint: [false, true],
  guard: [false, true],
  player: ["net", "classic", "greedy", "random"],
  level: ["strong", "instant", "fast", "deep"],
  delayMs: [120, 1000, 500, 250, 60, 20, 0],
  stopTile: [2048, 256, 512, 1024, 4096, 8192, 16384, 32768, 65536, 0],
} as const;

type Name = keyof typeof CHOICES;
type Preferences = { [N in Name]: Signal<(typeof CHOICES)[N][number]> };

const stored = (): Record<string, unknown> => Object(browserWide.read(KEY));

function preference(name: Name) {
  const choices: readonly unknown[] = CHOICES[name];
  const saved = stored()[name];
  let current = choices.includes(saved) ? saved : choices[0];
  const value = signal(current);
  value.subscribe((chosen) => {
    // Only what changed is written, so another tab's other choices stand.
    if (chosen !== current) browserWide.write(KEY, { ...stored(), [name]: chosen });
    current = chosen;
  });
  return value;
}

export const preferences = Object.fromEntries(
  Object.keys(CHOICES).map((name) => [name, preference(name as Name)]),
) as Preferences;

export const allPreferences = (): Record<string, unknown> =>
  Object.fromEntries(Object.entries(preferences).map(([name, { value }]) => [name, value]));

/** Takes those of `chosen` that are among the choices. */
export function adoptPreferences(chosen: Record<string, unknown>) {
  for (const [name, choices] of Object.entries<readonly unknown[]>(CHOICES)) {
    const preference: Signal<unknown> = preferences[name as Name];
    if (choices.includes(chosen[name])) preference.value = chosen[name];
  }
}
