/** Prints the speeds of docs/web.md. Set TILEMAX to a release binary first. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Game, initSync, Nets, Reviewer } from "../src/engine/generated/adviser.js";
import { type App, expect, test } from "../tests/browser/support/app.ts";
import { SITE, TILEMAX } from "../tests/browser/support/export-site.ts";
import { builtAsset } from "../tests/built-asset.ts";

const LONG_GAME = 45_000;

test.use({ net: true });

function loadNet() {
  initSync({ module: builtAsset("adviser_bg") });
  const nets = new Nets();
  nets.add(readFileSync(`${SITE}/${JSON.parse(readFileSync(`${SITE}/net.json`, "utf8")).file}`));
  return nets;
}

function cpuSeconds(work: () => void) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** A game of up to `moves` moves, which takes back its losses until its patience ends. */
function longGame(net: Nets, moves: number) {
  const [game, player] = [new Game("1"), net.player({ level: "instant" })];
  for (let attempt = 0; attempt < 20_000 && game.moves < moves; attempt++) {
    const further = Game.fromRecord({ ...new Game(String(attempt)).record(), start: game.board });
    game.replay(player.play(further, moves - game.moves));
    if (further.over) for (let back = 20 + ((attempt * 37) % 200); back > 0; back--) game.undo();
  }
  return game.record();
}

test("wasm against native, in CPU time", () => {
  const net = loadNet();
  for (const [player, level, games] of [
    ["net", "instant", 40],
    ["net", "fast", 8],
    ["net", "strong", 2],
    ["classic", "fast", 2],
  ] as const) {
    const options = [
      "--player",
      player,
      "--level",
      level,
      "--games",
      String(games),
      "--seed",
      "1",
      "--threads",
      "1",
    ];
    const native = JSON.parse(
      String(execFileSync(TILEMAX, ["bench", ...options, "--json"], { stdio: "pipe" })),
    );
    const bot = net.player({ player, level });
    // The first game lets the engine optimise the module.
    bot.play(new Game("0"), 5000);
    const played = Array.from({ length: games }, (_, index) => new Game(String(index + 1)));
    const seconds = cpuSeconds(() => {
      for (const game of played) bot.play(game, 1e6);
    });
    expect(played.reduce((sum, { score }) => sum + score, 0) / games).toBeCloseTo(native.mean_score, 0);
    const ratio = (native.cpu_seconds_per_game * games) / seconds;
    console.log(`${player} ${level}: wasm at ${ratio.toFixed(2)} of native speed`);
  }
});

test("a review of 20,000 moves, in CPU time", () => {
  const net = loadNet();
  const record = longGame(net, 20_000);
  const seconds = cpuSeconds(() => new Reviewer(record, net).finish());
  console.log(`review of ${record.turns.length / 2} moves: ${seconds.toFixed(1)} s`);
});

test("a hint, from the key to the arrow, by the clock", async ({ app, page }) => {
  await app.open();
  await app.netIsReady();
  const times = [];
  for (let hint = 0; hint < 15; hint++) {
    await app.play(3);
    const shown = await page.evaluate(async () => {
      const asked = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: "t" }));
      while (!document.querySelector("[data-arrow]")) await new Promise(requestAnimationFrame);
      return performance.now() - asked;
    });
    times.push(Math.round(shown));
  }
  times.sort((a, b) => a - b);
  console.log(`hint: median ${times[7]} ms, slowest ${times.at(-1)} ms`);
});

/** The page's CPU time for one step, drawn and saved. Undo and redo keep the game at its length. */
async function moveCost({ page }: App) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      ?.value ?? NaN;
  const before = await spent();
  await page.evaluate(async () => {
    for (let step = 0; step < 200; step++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: step % 2 ? "r" : "u" }));
      await new Promise(requestAnimationFrame);
    }
  });
  return (1000 * ((await spent()) - before)) / 200;
}

test("a move late in a game against an early one, in CPU time", async ({ app }) => {
  const { start, turns } = longGame(loadNet(), LONG_GAME);
  for (const moves of [200, turns.length / 2]) {
    await app.startFrom(start, { turns: turns.slice(0, 2 * moves) });
    // An imported game is only looked through. A move makes it a game that is saved.
    await app.play(1);
    console.log(`a move at turn ${moves}: ${(await moveCost(app)).toFixed(1)} ms`);
  }
});
