import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { type App, expect, OPEN, test } from "./support/app.ts";
import { TILEMAX } from "./support/export-site.ts";
import { misfits } from "./support/fit.ts";

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));

async function loseOn(app: App, seed: string) {
  await app.open(`challenge?seed=${seed}`);
  await app.button("Take the challenge").click();
  await app.lose();
  return app.score();
}

/** The figures of a chart, from the table that a screen reader gets. */
async function charted(page: Page, name: string) {
  await page.getByRole("radio", { name }).check();
  return page.getByRole("table", { name }).getByRole("cell");
}

test("before any game, each chart says what will fill it @phone", async ({ app, page }) => {
  await app.open("progress");
  await expect(page.getByText("Finish a game, and it will be charted")).toBeVisible();
  await page.getByRole("radio", { name: "Rating" }).check();
  await expect(page.getByText("Answer a puzzle")).toBeVisible();
});

test("a rating from a backup is charted", async ({ app, page }) => {
  await app.open("progress");
  await app.drop({
    "backup.json": JSON.stringify({ ...fixture("backup-v1"), ledgers: fixture("ledgers-v1") }),
  });
  await expect(await charted(page, "Rating")).toHaveText(["1,012"]);
});

test.describe("with the net", () => {
  test.use({ net: true });

  test("the charts hold the player's own games, and the habit leads to its puzzles @firefox", async ({
    app,
    page,
  }) => {
    const scores = [await loseOn(app, "1"), await loseOn(app, "2")].map((score) =>
      score.toLocaleString("en"),
    );
    const file = test.info().outputPath("game.json");
    writeFileSync(file, JSON.stringify(await app.record()));
    const native = JSON.parse(String(execFileSync(TILEMAX, ["review", "--json", file], { stdio: "pipe" })));
    await app.open();
    await app.press("n");
    await app.play(3);
    await app.press("u");
    await app.playFrom(OPEN);
    await app.play(1);

    await app.open("progress");
    await expect(await charted(page, "Score")).toHaveText(scores);
    const accuracy = await charted(page, "Accuracy");
    await expect(accuracy).toHaveCount(2);
    expect(Number.parseFloat(await accuracy.last().innerText())).toBeCloseTo(native.accuracy, 0);
    await expect(page.locator(".habit p")).toContainText(/in [12] of your last 2 games/);
    const lesson = page.getByRole("link", { name: "Read why" });
    await expect(lesson).toHaveAttribute("href", /^#\/strategy\?topic=\w+$/);
    await expect(page.locator(".shares li").first()).toHaveText(/^\d+ 100%$/);
    await page.setViewportSize({ width: 1366, height: 650 });
    expect(await page.evaluate(misfits)).toEqual([]);

    await page.getByRole("radio", { name: "All games" }).check();
    await expect(await charted(page, "Score")).toHaveText([...scores, /^\d\d?$/]);
    await expect(page.locator(".shares li").first()).toHaveText(/^\d+ 66.7%$/);

    await expect(page.locator(".habit b")).toHaveText("going wrong on a crowded board");
    await page.getByRole("link", { name: "Practise it" }).click();
    await expect(page.locator(".heading h2")).toHaveText("Crowded boards");
  });
});
