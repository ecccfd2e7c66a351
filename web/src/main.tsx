import { render } from "preact";
import { loadNets, netFor } from "./engine/net";
import { loadRules } from "./engine/rules";
import { unsavedGames } from "./game/archive";
import { Controls } from "./game/controls";
import { CurrentGame } from "./game/current-game";
import { followDaily } from "./game/daily";
import { t } from "./i18n";
import { ignoreStraySecondTaps } from "./input/second-tap";
import { App } from "./shell/App";
import { acceptDroppedFiles } from "./shell/dropped-files";
import { rescueLedgers } from "./storage/ledger";
import "./styles/index.css";

async function start() {
  await loadRules();
  const current = await CurrentGame.open();
  const controls = new Controls(current);
  void followDaily(current.view);
  render(<App controls={controls} />, document.body);

  const catchUp = () => document.hidden || controls.autoplay.running.value || current.catchUp();
  window.addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  // A tab that is killed is told nothing after it was hidden.
  const leave = () => {
    current.stopClock();
    for (const saver of unsavedGames()) saver.rescue();
    rescueLedgers();
  };
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  window.addEventListener("pagehide", leave);
  window.addEventListener("online", loadNets);
  acceptDroppedFiles(current);
  ignoreStraySecondTaps();

  loadNets();
  // So that hints on a chosen size work offline, though none has been asked for yet.
  current.size.subscribe(netFor);
  // Without a service worker, as on plain HTTP, all but offline use still works.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((error) => {
  console.error(error);
  render(<p role="alert">{t.value.common.cannotStart}</p>, document.body);
});
