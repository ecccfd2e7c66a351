import assert from "node:assert/strict";
import { test } from "node:test";
import { bench, Game, Player, review, slide, spawns, tiles } from "tilemax";

test("a game of each size is played to its end, and comes back from its record", async () => {
  for (const [size, cells] of Object.entries({ "2x4": 8, "3x3": 9, "3x4": 12, "4x4": 16, "5x5": 25 })) {
    const game = Game.ofSize(size, 7);
    (await Player.create({ player: "random", size })).playOut(game);
    const again = Game.read(JSON.stringify(game.record()));
    assert.deepEqual([again.size, again.tiles.length, again.over], [size, cells, true]);
    assert.deepEqual([again.score, game.record().version], [game.score, size === "4x4" ? 1 : 2]);
  }
  assert.throws(() => Game.ofSize("6x6"), /6x6/);
});

test("slides and spawns keep a board's size", () => {
  assert.deepEqual(slide("2 2 4/0 0 0/0 0 0", "right"), { board: "3x3:022000000", points: 4 });
  assert.equal(spawns("2x4:12345600").length, 4);
  assert.equal(tiles(`5x5:k${"0".repeat(24)}`)[0], 2 ** 20);
  assert.throws(() => tiles("2 4 8 16/0 0 0 2/0 0 0 0"), /3x4/);
});

test("a player keeps to its size, and its net outplays a greedy player", async () => {
  const net = await Player.create({ size: "3x3", level: "instant" });
  assert.throws(() => net.choose("1000000000000001"), /on a 3x3 board, a code has 9 characters/);
  assert.throws(() => net.choose("4x4:1000000000000001"), /for 3x3 boards; make one with size: "4x4"/);
  assert.equal(net.hint("3x3:121543000").target, 64);
  const greedy = await Player.create({ size: "3x3", player: "greedy" });
  const [strong, weak] = [await bench(net, { games: 10 }), await bench(greedy, { games: 10 })];
  assert.ok(strong.meanScore > 5 * weak.meanScore);

  const game = Game.ofSize("3x3", 1);
  greedy.playOut(game);
  assert.ok((await review(game)).mistakes.length > 0);
});
