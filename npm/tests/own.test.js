import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bench, Game, Player, slide, spawns, tiles } from "tilemax";

const engineFile = (path) => readFileSync(new URL(`../../crates/engine/${path}`, import.meta.url));

const BOARD = "6451330120000100";
const ONLY_ROOM = { empty: 1, monotonicity: 0, smoothness: 0, corner: 0, merges: 0, lost: 0 };
const room = (board) => board.flat().filter((cell) => cell === 0).length;
const classic = (settings) => Player.create({ player: "classic", depth: 2, ...settings });

test("slides and spawns make an expectimax that agrees with the engine's", async () => {
  const empty = (board) => tiles(board).filter((tile) => tile === 0).length;
  const expected = spawns(slide(BOARD, "left").board).reduce(
    (sum, { board, probability }) =>
      sum +
      probability * Math.max(...new Game(1, board).legalMoves.map((move) => empty(slide(board, move).board))),
    0,
  );
  assert.ok(Math.abs((await classic({ weights: ONLY_ROOM })).advise(BOARD).values.left - expected) < 1e-9);
  assert.deepEqual(slide("1100000000000000", "left"), { board: "2000000000000000", points: 4 });
  assert.equal(slide("1100000000000000", "up"), undefined);
  assert.deepEqual(spawns("1212212112122120")[1], {
    board: "1212212112122122",
    cell: 15,
    tile: 4,
    probability: 0.1,
  });
});

test("an evaluation gets rows of exponents, and plays as the same weights do", async () => {
  const seen = [];
  (await classic({ depth: 0, evaluate: (board) => seen.push(JSON.stringify(board)) })).advise(BOARD);
  assert.equal(seen.at(-1), "[[6,4,5,1],[4,1,0,0],[2,0,0,0],[1,0,0,0]]");

  const [own, weighted] = [await classic({ evaluate: room }), await classic({ weights: ONLY_ROOM })];
  assert.deepEqual(own.advise(BOARD), weighted.advise(BOARD));
  assert.deepEqual(await bench(own, { games: 2 }), await bench(weighted, { games: 2 }));
});

test("weights may be the text of a file", async () => {
  const player = await classic({ depth: 0, weights: String(engineFile("weights/untuned.toml")) });
  const weights = { empty: 100, monotonicity: 50, smoothness: -10, corner: 200, merges: 50, lost: 0 };
  assert.deepEqual(player.advise(BOARD), (await classic({ depth: 0, weights })).advise(BOARD));
  assert.notDeepEqual(player.advise(BOARD), (await classic({ depth: 0 })).advise(BOARD));
});

test("a failing evaluation throws its own error, and the player goes on", async () => {
  const mine = new Error("mine");
  let answer = () => {
    throw mine;
  };
  const player = await classic({ evaluate: () => answer() });
  assert.throws(
    () => player.choose(BOARD),
    (thrown) => thrown === mine,
  );
  for (const [value, cause] of [
    [undefined, /must return a number, not undefined/],
    [Promise.resolve(1), /not a promise/],
    [-Infinity, /evaluation of \w{16} is -inf/],
  ]) {
    answer = () => value;
    assert.throws(() => player.advise(BOARD), cause);
  }
  answer = () => 1;
  assert.equal(player.choose(BOARD), "up");
});

test("weights and evaluations that would be ignored are refused", async () => {
  await assert.rejects(Player.create({ evaluate: room }), /player: "classic"/);
  await assert.rejects(Player.create({ player: "greedy", weights: {} }), /player: "classic"/);
  await assert.rejects(classic({ evaluate: room, weights: {} }), /only one of/);
  await assert.rejects(classic({ evaluate: "room" }), /must be a function/);
  await assert.rejects(classic({ weights: { emtpy: 1 } }), /emtpy/);
  await assert.rejects(classic({ weights: { empty: Number.NaN } }), /empty cannot be NaN/);
  await assert.rejects(classic({ weights: new Map([["empty", 1]]) }), /as an object/);
});

test("a bench of a function plays the seeds of a bench of a player", async () => {
  const [greedy, shares] = [await Player.create({ player: "greedy" }), []];
  const onProgress = (share) => shares.push(share);
  const summary = await bench(async (board) => greedy.choose(board), { games: 4, seed: 7, onProgress });
  assert.deepEqual(summary, await bench(greedy, { games: 4, seed: 7n }));
  assert.deepEqual(shares, [0.25, 0.5, 0.75, 1]);

  const last = new Game(10);
  greedy.playOut(last);
  assert.equal(summary.scores[3], last.score);
  assert.equal(summary.meanScore, summary.scores.reduce((sum, score) => sum + score) / 4);
  assert.equal(summary.reached[256].estimate, summary.maxTiles.filter((tile) => tile >= 256).length / 4);

  await assert.rejects(
    bench(() => "up", { seed: 3 }),
    /seed 3, move \d+: the policy chose up/,
  );
  await assert.rejects(bench(greedy, { games: 0 }), /games must be/);
  await assert.rejects(bench(greedy, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("a game is read from every format, as bytes or as text", () => {
  for (const name of ["short.vrs", "short.replay.txt", "short.rpl1.txt", "record-v1.json"]) {
    const game = Game.read(engineFile(`tests/fixtures/${name}`));
    assert.ok(game.moves > 0, name);
    assert.equal(Game.read(JSON.stringify(game.record())).board, game.board);
  }
  assert.equal(Game.read("2 2 0 0/0 0 0 0/0 0 4 0/0 0 0 0").board, "1100000000200000");
  assert.throws(() => Game.read({}), /contents of a file/);
});
