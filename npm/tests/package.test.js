import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, Player, review, skillOf, solveEndgame, trend } from "tilemax";

const read = (path) => readFileSync(new URL(path, import.meta.url));

test("a move can make 65536 and end the game, and be taken back", () => {
  const game = new Game(1, "32768 32768 8 16/32 64 128 256/64 128 256 512/32 64 128 256");
  assert.deepEqual(game.legalMoves, ["right", "left"]);
  assert.equal(game.play("up"), false);
  assert.equal(game.play("left"), true);
  assert.deepEqual(
    [game.tiles[0], game.score, game.moves, game.won, game.over],
    [65536, 65536, 1, true, true],
  );
  assert.deepEqual([game.undo(), game.undo(), game.score], [true, false, 0]);
});

test("a seed is the same as a number, a bigint or a string, and in a record", () => {
  const games = [new Game(7), new Game(7n), new Game("7"), Game.fromRecord(new Game(7).record())];
  for (const game of games) game.play(game.legalMoves[0]);
  assert.equal(new Set(games.map((game) => JSON.stringify(game.record()))).size, 1);
});

test("every player values the legal moves, and chooses the best", async () => {
  const board = "2 4 8 16/0 0 0 2/0 0 0 4/0 0 0 8";
  for (const name of ["net", "classic", "greedy", "random"]) {
    const player = await Player.create({ player: name, level: "fast" });
    const { best, values } = player.advise(board);
    assert.deepEqual([values.up, values.right], [null, null]);
    assert.equal(values[best], Math.max(values.down, values.left));
    assert.equal(player.choose(board), best);
  }
});

test("advice says what its values mean, and how the moves compare", async () => {
  const advise = async (settings, board) => (await Player.create(settings)).advise(board);
  const net = await advise({ timeMs: 5 }, "8 4 64 512/16 32 8 128/2 16 32 64/2 8 16 32");
  assert.deepEqual(net.meaning, { kind: "survival", moves: 100, tile: null });
  assert.deepEqual(net.standings, { up: "blunder", right: null, down: "best", left: null });
  const classic = await advise({ player: "classic", level: "analyse" }, "1000000000000001");
  assert.deepEqual(classic.meaning, { kind: "rating" });
  assert.deepEqual(Object.values(classic.standings), ["best", "best", "best", "best"]);
});

test("a hint gives each move's chance and reason, and then the chances at a person's level", async () => {
  const [player, board] = [await Player.create({ level: "analyse", goal: "score" }), "8765465435434305"];
  const { target, chances, expectedPoints, words, simulated } = player.hint(board);
  assert.deepEqual([target, chances.up, chances.left, simulated], [2048, null, 0, null]);
  assert.ok(chances.down > 0.5 && expectedPoints.down > 100_000);
  assert.match(words.en.moves.left.reason, /^After left, any new tile ends the game/);

  const games = [new Game(1), new Game(2)];
  assert.equal(await skillOf(games), undefined);
  for (const game of games) (await Player.create({ player: "greedy" })).playOut(game);
  const last = [...player.hints(board, { skill: await skillOf(games) })].at(-1);
  assert.ok(last.simulated.chances.down < chances.down - 0.1);
  assert.match(last.words.vi.simulated, /^Mô phỏng/);
  assert.throws(() => [...player.hints(board, { skill: 2 })], /from 0 to 1/);
});

test("no setting is ignored in silence", async () => {
  for (const [settings, cause] of [
    [{ levle: "fast" }, /"levle" is not a setting; choose from player, level/],
    [{ player: "classic", heuristic: () => 1 }, /"heuristic" is not a setting/],
    [{ depth: Number.NaN }, /depth cannot be NaN/],
    [{ depth: 2n }, /depth cannot be 2/],
    [{ level: "fast", timeMs: 5 }, /only one of/],
    [new Map([["player", "classic"]]), /as an object/],
    ["classic", /as an object/],
    [4, /as an object/],
  ]) {
    await assert.rejects(Player.create(settings), cause);
  }
  await assert.rejects(review(new Game(1), { language: "vi" }), /"language" is not a setting/);
});

test("an endgame is checked by the solver, and reviews have a trend", async () => {
  const game = Game.fromRecord({
    format: "tilemax-game",
    version: 1,
    start: "326e453714561345",
    turns: "uc",
  });
  const checked = await review(game, { endgames: [32768] });
  assert.deepEqual([checked.lost_by, checked.endgames[0].checks[0].move], ["choices", 1]);
  await assert.rejects(review(game, { endgames: [4096] }), /choose from 32768/);
  const { games, habit, words } = trend([checked, checked]);
  assert.deepEqual([games, habit], [2, "crowded"]);
  assert.match(words.vi.summary[0], /2 ván/);
});

test("a review judges every move, reports progress and can be stopped", async () => {
  const [game, shares] = [new Game(2), []];
  (await Player.create({ player: "random" })).playOut(game);
  const result = await review(game, { onProgress: (share) => shares.push(share) });
  assert.deepEqual([result.verdicts.length, result.score, shares.at(-1)], [game.moves, game.score, 1]);
  await assert.rejects(review(game, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("an endgame is solved in steps, to the answer of the level", async () => {
  const [board, steps] = ["edcb789a65210021", []];
  for await (const step of solveEndgame(board)) steps.push(step);
  assert.ok(steps[0].progress < 0.1);
  const advice = (await Player.create({ level: "endgame" })).advise(board);
  assert.deepEqual(steps.at(-1), { progress: 1, advice });
  assert.deepEqual(advice.meaning, { kind: "tile", tile: 32768 });
});

test("bad input is refused with its cause", async () => {
  assert.throws(() => new Game(2 ** 60), /bigint/);
  assert.throws(() => new Game(-1), /64-bit whole number/);
  assert.throws(() => new Game(1, [2, 4]), /a board is a string/);
  assert.throws(() => new Game(1, "2 3 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), /row 1, column 2/);
  assert.throws(() => new Game(1).play("north"), /north/);
  assert.throws(() => Game.fromRecord({}), /not a game record/);
  assert.throws(() => new Player({ level: "fast" }), /Player.create/);
  await assert.rejects(Player.create({ level: "best" }), /choose from instant/);
  await assert.rejects(Player.create({ net: new Uint8Array(64) }), /net/);
  await assert.rejects(review(new Game(1).record()), /fromRecord/);
});

test("the package has the version of the engine", () => {
  const { version } = JSON.parse(read("../package.json"));
  assert.ok(read("../../Cargo.toml").includes(`[workspace.package]\nversion = "${version}"`));
});
