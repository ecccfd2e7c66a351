import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { App, expect, test } from "./support/app.ts";
import { SITE, TILEMAX } from "./support/export-site.ts";

test.use({ net: true });

const keptFiles = ({ page }: App) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => url);
  });

async function visit(app: App) {
  await app.open();
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect.poll(async () => String(await keptFiles(app))).toContain("net-");
}

async function expectHintFromNet({ page }: App) {
  await page.keyboard.press("t");
  await expect(page.locator(".hint").getByText("Chance of 2048")).toBeVisible();
}

test("the game is playable on 150 KB", async ({ app, host }) => {
  const behind = /^net|assets\/(net|worker|adviser)/;
  host.hold(behind);
  await app.open();
  await app.play(3);
  const needed = host.requested.filter((file) => !behind.test(file));
  const bytes = needed.reduce((sum, file) => sum + gzipSync(readFileSync(`${SITE}/${file}`)).length, 0);
  expect(bytes).toBeLessThan(150_000);
});

test("tilemax serve serves the app and its net", async ({ page }) => {
  const server = spawn(TILEMAX, ["serve", "--port", "0"]);
  try {
    const [line] = await once(server.stdout, "data");
    const app = new App(page, String(/http:\S+/.exec(line)));
    await app.open();
    await app.play(2);
    await expectHintFromNet(app);
  } finally {
    server.kill();
  }
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("puzzles are made offline, after a visit to the game alone", async ({ app, page, host }) => {
    await visit(app);
    host.stop();
    await app.reload();
    await app.open("puzzles?theme=trap");
    await page.locator(".puzzle-moves [aria-disabled=false]").first().click();
    await expect(page.locator(".heading")).toContainText("Avoid the trap");
    await expect(page.locator("[data-verdict]")).toBeVisible();
  });

  test("it can be installed, and runs offline after one visit, net and all", async ({ app, page, host }) => {
    await visit(app);
    const browser = await page.context().newCDPSession(page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect(host.requested.filter((file) => file.includes("net-"))).toHaveLength(1);

    const board = await app.play(3);
    host.stop();
    await app.reload();
    await app.shows(board);
    await expectHintFromNet(app);
    await expect(app.notices).toBeEmpty();
    await app.open("daily");
    await expect(page.locator(".versus .points").last()).toHaveText(/\d,\d{3}$/);
    await app.open("progress");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Progress");
  });

  test("a kept net that is damaged is fetched again", async ({ app, page }) => {
    await visit(app);
    await page.evaluate(async () => {
      const cache = await caches.open(String((await caches.keys()).find((name) => name.includes("-net"))));
      for (const request of await cache.keys()) await cache.put(request, new Response("damaged"));
    });
    await app.reload();
    await expectHintFromNet(app);
  });

  test("an update of the app and of the net arrives, and keeps everything", async ({ app, page, host }) => {
    await visit(app);
    await app.open("daily");
    await app.button("Play today's game").click();
    await app.button("Hint").waitFor();
    const board = await app.play(3);
    await app.set("Theme", "Dark");

    host.meddle = (file, bytes) => {
      if (file === "index.html") return String(bytes).replace("<body>", '<body data-updated="yes">');
      if (file === "service-worker.js") return String(bytes).replace('"version":"', '"version":"next');
      return file === "net.json" ? String(bytes).replace(".bin", ".bin?next") : bytes;
    };
    const updated = page.evaluate(async () => {
      const changed = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    await updated;
    await app.reload();
    const nets = async () => (await keptFiles(app)).filter((url) => url.includes("net-"));
    await expect.poll(nets).toEqual([expect.stringContaining("?next")]);

    host.stop();
    await app.open();
    await app.reload();
    await expect(page.locator("body")).toHaveAttribute("data-updated", "yes");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await app.shows(board);
    await expectHintFromNet(app);
    await app.open("daily");
    await expect(page.locator(".scores dd").last()).toHaveText("1");
  });
});
