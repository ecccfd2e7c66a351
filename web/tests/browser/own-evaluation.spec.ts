import { execFileSync } from "node:child_process";
import { type App, expect, test } from "./support/app.ts";
import { TILEMAX } from "./support/export-site.ts";

const BOARD = "7640321020001001";

async function openEditor(app: App, board = BOARD) {
  await app.open(`explorer?board=${board}`);
  return chooseCode(app);
}

async function chooseCode({ page }: App) {
  await page.getByRole("combobox", { name: "Evaluation" }).selectOption({ label: "Your own code" });
  return page.getByRole("textbox", { name: "Code" });
}

async function run(app: App, code: string) {
  await app.page.getByRole("textbox", { name: "Code" }).fill(code);
  await app.button("Run").click();
}

const sandboxes = ({ page }: App) =>
  page.workers().filter((worker) => worker.url().startsWith("blob:")).length;

test("the tree and the choice follow the code @phone", async ({ app, page }) => {
  await openEditor(app);
  await page.getByLabel("Depth").fill("0");
  await expect(page.locator(".tree")).toHaveCount(0);
  await run(app, "const location = 3, evaluate = (board) => board[0][location];");
  await expect(page.getByText("The bot chooses: Right")).toBeVisible();
  await page.getByRole("button", { name: /^Right chosen your function's value/ }).click();
  await expect(page.locator(".tree pre")).toHaveText(/\[0, 7, 6, 4\],[^=]*= 4$/);

  await page.getByRole("textbox").fill("function evaluate(board) { return board[3][1] + board[3][2]; }");
  await expect(page.getByText("The code has changed")).toBeVisible();
  await page.getByRole("textbox").press("Control+Enter");
  await expect(page.getByText("The bot chooses: Down")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

  await page.getByRole("combobox", { name: "Evaluation" }).selectOption({ label: "Weights" });
  await expect(page.getByText("sum of its features")).toHaveCount(4);
  await expect.poll(() => sandboxes(app)).toBe(0);
});

test("the example and the tuned bot are benched on the games of the command", async ({ app, page }) => {
  await openEditor(app);
  await page.getByLabel("Depth").fill("0");
  await app.button("Bench").click();
  await expect(page.getByText("20 of 20 games at depth 0")).toBeVisible();
  const expected = ["untuned", "tuned"].map((weights) => {
    const line = `bench --player classic --depth 0 --games 20 --seed 10001 --json --weights ${weights}`;
    const { mean_score, ci95 } = JSON.parse(
      String(execFileSync(TILEMAX, line.split(" "), { stdio: "pipe" })),
    );
    return [mean_score, ci95].map((figure) => Math.round(figure).toLocaleString("en")).join(" ± ");
  });
  await expect(page.getByRole("row", { name: /^Mean score/ }).getByRole("cell")).toHaveText(expected);
  await expect(page.getByRole("row", { name: /^Made 2048/ })).toContainText(/%–.*%/);

  await page.getByLabel("Games").selectOption({ label: "1,000" });
  await page.getByLabel("Depth").fill("6");
  await app.button("Bench").click();
  await expect.poll(() => sandboxes(app)).toBe(1);
  await app.button("Stop the bench").click();
  await expect.poll(() => sandboxes(app)).toBe(0);
});

test("it can be watched, and the player's game is left alone @phone", async ({ app, page }) => {
  await app.open();
  const inPlay = await app.play(2);
  await openEditor(app);
  await app.button("Run").click();
  await page.getByText("The bot chooses").waitFor();
  await app.button("Watch it play").click();
  await expect(page.getByText(/points in ([5-9]|\d\d+) moves/)).toBeVisible();
  await app.button("Pause").click();
  await app.button("Start over").click();
  await app.shows(BOARD);
  await app.open();
  await app.shows(inPlay);
});

test("an error names its line", async ({ app, page }) => {
  await openEditor(app);
  const errors: [code: string, message: RegExp][] = [
    ["function evaluate(board) {\n  return 1 +;\n}", /^Line 2: SyntaxError/],
    ["function evaluate(board) {\n  return 1;\n\n", /^Line 2: SyntaxError/],
    ["\n\nconst weights = missing;", /^Line 3: ReferenceError: missing/],
    ["const cell = (b) => b[4][0];\nfunction evaluate(b) {\n  return cell(b);\n}", /^Line 1: TypeError/],
    ["\nconst evaluate = (b) => evaluate(b);", /^Line 2: RangeError/],
    ["function evaluate() { throw '<b>mine</b>'; }", /threw: <b>mine<\/b>$/],
    ["function evaluate() {}", /returned undefined for the board \[\[/],
    ["const evaluate = () => -Infinity;", /returned -Infinity/],
    ["function rate() { return 1; }", /no function named evaluate/],
  ];
  for (const [code, message] of errors) {
    await run(app, code);
    await expect(page.getByRole("alert")).toHaveText(message);
  }
  await run(app, "\nfunction evaluate() { return oops; }");
  await expect(page.locator(".code mark")).toHaveText("2");
  await app.open("settings");
  await page.getByRole("radio", { name: "Tiếng Việt" }).check();
  await app.open(`explorer?board=${BOARD}`);
  await expect(page.getByRole("alert")).toHaveText(/^Dòng 2: ReferenceError/);
});

test("an endless loop is stopped, by itself or by the button, and slow code is not", async ({
  app,
  page,
}) => {
  await openEditor(app);
  await page.getByLabel("Depth").fill("0");
  for (const code of ["function evaluate() { for (;;); }", "while (true);"]) {
    await run(app, code);
    await expect.poll(() => sandboxes(app)).toBe(1);
    await expect(page.getByRole("alert")).toContainText("never ends");
    await expect.poll(() => sandboxes(app)).toBe(0);
  }
  await app.button("Run").click();
  await expect.poll(() => sandboxes(app)).toBe(1);
  await app.button("Stop").click();
  await expect.poll(() => sandboxes(app)).toBe(0);
  await expect(page.getByRole("alert")).toHaveCount(0);

  // The root's four leaves are evaluated twice: for its value, and as its children.
  await run(
    app,
    "function evaluate() { const end = Date.now() + 1000; while (Date.now() < end); return 0; }",
  );
  await expect(page.getByText("The bot chooses: Up")).toBeVisible();
});

/** Tries each way out, and throws the names of those that were open. Only this test's own host is named. */
const attempts = (url: string) => `
const opened = (thing) => new Promise((yes, no) => {
  thing.onopen = thing.onsuccess = thing.onmessage = yes;
  thing.onerror = (event) => { event.preventDefault(); no(); };
});
const worker = (script) => opened(new Worker(URL.createObjectURL(new Blob([script]))));
const ways = {
  fetch: () => fetch("${url}way-fetch", { mode: "no-cors" }),
  request() { const r = new XMLHttpRequest(); r.open("GET", "${url}way-request", false); r.send(); },
  script: () => importScripts("${url}way-script.js"),
  module: () => import("${url}way-module.js"),
  events: () => opened(new EventSource("${url}way-events")),
  socket: () => opened(new WebSocket("${url.replace("http", "ws")}way-socket")),
  font: () => new FontFace("f", "url(${url}way-font)").load(),
  worker: () => worker('fetch("${url}way-worker", { mode: "no-cors" }).then(() => postMessage(0), reportError)'),
  saves: () => opened(indexedDB.open("tilemax")),
  caches: () => caches.keys(),
  files: () => navigator.storage.getDirectory(),
  settings: () => localStorage.length,
};
function evaluate() { return 0; }
Promise.all(Object.entries(ways).map(async ([name, way]) => {
  try { await way(); return [name]; } catch { return []; }
})).then((open) => setTimeout(() => { throw new Error("open: [" + open.flat() + "]"); }));
`;

test("the code can reach neither the network nor the saves", async ({ app, page, host }) => {
  const reached = () => host.requested.filter((file) => file.startsWith("way-")).sort();
  await app.open();
  await app.play(2);
  await openEditor(app);
  await run(app, attempts(host.url));
  await expect(page.getByRole("alert")).toContainText("open: []");
  expect(reached()).toEqual([]);

  // The same code in an ordinary worker does get out, so the attempts are real ones.
  const outcome = await page.evaluate((code) => {
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    return new Promise((resolve) => {
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(event.message);
      };
    });
  }, attempts(host.url));
  expect(outcome).toContain("open: [fetch,request,worker,saves,caches,files]");
  expect(reached()).toEqual(
    ["events", "fetch", "font", "module.js", "request", "script.js", "socket", "worker"].map(
      (way) => `way-${way}`,
    ),
  );
});

test("the text is kept and backed up, and no reload, link or backup runs it", async ({ app, page }) => {
  const code = "function evaluate() { return 7; } // mine";
  const box = await openEditor(app);
  await run(app, code);
  await page.getByText("The bot chooses").waitFor();
  await app.open("settings");
  const backup = await app.downloadWith(() => app.button("Back up everything").click());

  await app.open(`explorer?board=${BOARD}&evaluation=own&run&code=${encodeURIComponent("for(;;);")}`);
  await app.reload();
  await chooseCode(app);
  await expect(box).toHaveValue(code);
  await app.button("Back to the example").click();
  await expect(box).toHaveValue(/function monotonicity/);
  await app.button("Bring it back").click();
  await expect(box).toHaveValue(code);

  await page.evaluate(() => localStorage.clear());
  await app.drop({ "backup.json": backup });
  await expect(app.notices).toContainText("The backup is restored");
  await expect(box).toHaveValue(code);
  await expect(page.getByText("Press Run to see")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});
