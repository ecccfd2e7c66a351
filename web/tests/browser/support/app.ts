import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { FIREFOX_DOWNLOADS, TILEMAX } from "./export-site.ts";
import { Host } from "./host.ts";

export { expect };

/** Only left and right are legal; either wins and ends the game. */
export const WIN_AND_END = "aa34567867895678";
export const ABOUT_TO_WIN = "aa00000000000001";
/** Every move is legal, and so for a good while. */
export const OPEN = "0000012002100000";

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/** The record of a game that the native binary plays with these options. */
export function nativeGame(...options: string[]) {
  const folder = base.info().outputPath("records");
  execFileSync(TILEMAX, ["bench", "--games", "1", "--seed", "11", "--record", folder, ...options], {
    stdio: "pipe",
  });
  return JSON.parse(readFileSync(`${folder}/${readdirSync(folder)[0]}`, "utf8"));
}

/** Playwright is not told of a link's download in Firefox, so this waits for the file itself. */
async function firefoxDownload(click: () => Promise<void>) {
  const files = () => readdirSync(FIREFOX_DOWNLOADS).map((name) => `${FIREFOX_DOWNLOADS}/${name}`);
  mkdirSync(FIREFOX_DOWNLOADS, { recursive: true });
  for (const file of files()) rmSync(file);
  await click();
  // Until it is whole, there is an empty file beside a part.
  const whole = () =>
    files().find((file) => !file.endsWith(".part") && statSync(file, { throwIfNoEntry: false })?.size);
  await expect.poll(whole).toBeDefined();
  return readFileSync(String(whole()));
}

/** What a browser keeps: the entries of each IndexedDB store, and `localStorage`. */
interface Kept {
  stores: Record<string, [key: string | [id: string, page: number], value: unknown][]>;
  local: Record<string, string>;
}

/** The app in one tab, as a player meets it. */
export class App {
  readonly board;
  readonly speech;
  readonly notices;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.board = page.locator("[data-board]").first();
    this.speech = page.getByRole("status");
    this.notices = page.locator(".notices");
  }

  async open(route = "") {
    await this.page.goto(`${this.url}#/${route}`);
    await expect(this.page.locator("main")).toHaveAttribute("data-page", route.split("?")[0] || "play");
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("main[data-page]").waitFor();
  }

  /** Fills storage from outside the app, before it has run. */
  async plant(kept: Kept) {
    await this.page.goto(`${this.url}manifest.webmanifest`);
    await this.page.evaluate(async ({ stores, local }) => {
      const opening = indexedDB.open("tilemax", 1);
      opening.onupgradeneeded = () => {
        for (const name of ["games", "pages", "bests", "aside", "reviews"]) {
          const store = opening.result.createObjectStore(name);
          for (const [key, value] of stores[name] ?? []) store.put(value, key);
        }
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      Object.assign(localStorage, local);
    }, kept);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async code() {
    return String(await this.board.getAttribute("data-board"));
  }

  async score() {
    return Number(await this.page.locator("[data-score]").getAttribute("data-score"));
  }

  shows(code: string | RegExp) {
    return expect(this.board).toHaveAttribute("data-board", code);
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Makes `count` legal moves. */
  async play(count: number) {
    for (let made = 0, tried = 0; made < count; tried++) {
      const before = await this.code();
      await this.press(ARROWS[tried % 4] ?? "");
      if ((await this.code()) !== before) made++;
    }
    return this.code();
  }

  /** Presses the arrows in turn until no move is left. */
  async lose() {
    await this.page.locator(".play").waitFor();
    await this.page.evaluate(async (keys) => {
      for (let press = 0; !document.querySelector(".game-over"); press++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: keys[press % 4] }));
        await Promise.resolve();
      }
    }, ARROWS);
  }

  /** Two taps, or clicks, on the spot where `target` is at first. */
  async tapTwice(target: Locator) {
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    if (!box) throw new Error("There is nothing to tap");
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (!base.info().project.use.hasTouch) return this.page.mouse.dblclick(x, y, { delay: 60 });
    // Each touch carries its own time, so the taps are as close on a slow machine.
    const [screen, now] = [await this.page.context().newCDPSession(this.page), Date.now() / 1000];
    for (const [step, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + step / 10 });
    }
  }

  drop(files: Record<string, Buffer | string>) {
    const named = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]] as const);
    return this.page.evaluate((named) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of named) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, named);
  }

  async chooseFile(name: string, content: string | Buffer) {
    await this.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
  }

  /** Imports a game and continues it, in any language. The seed makes its new tiles the same in every run. */
  async startFrom(start: string, fields = {}) {
    const record = { format: "tilemax-game", version: 1, start, turns: "", seed: "7", ...fields };
    await this.open("games");
    await this.chooseFile("start.json", JSON.stringify(record));
    const notice = this.notices.locator(".notice", {
      hasText: /start\.json is imported|Đã nhập start\.json/,
    });
    await notice.getByRole("button").click();
    const imported = this.page.locator(".games > li").filter({ hasNotText: /current|hiện tại/ });
    await imported.first().getByRole("button").first().click();
    await this.page.locator(".play").waitFor();
  }

  async downloadWith(click: () => Promise<void>) {
    if (base.info().project.name === "firefox") return firefoxDownload(click);
    const [download] = await Promise.all([this.page.waitForEvent("download"), click()]);
    return readFileSync(await download.path());
  }

  /** The record of the game in play, as exported. */
  async record() {
    await this.open("games");
    const exporter = this.page
      .locator(".games > li", { hasText: "current" })
      .getByRole("button", { name: "Export" });
    return JSON.parse(String(await this.downloadWith(() => exporter.click())));
  }

  /** Plays on from a typed board. */
  async playFrom(board: string) {
    await this.open(`solver?board=${board}`);
    await this.button("Play on").click();
    await this.button("Hint").waitFor();
  }

  /** Does something in the sheet behind More. */
  async inMore(act: (sheet: Locator) => Promise<unknown>) {
    await this.button("More").click();
    await act(this.page.getByRole("dialog", { name: "More" }));
    await this.button("Close").click();
  }

  /** Picks an option under Settings, and stays there. */
  async set(setting: string, option: string) {
    await this.open("settings");
    await this.page.getByRole("radiogroup", { name: setting }).getByLabel(option).check();
  }

  /** Does something with auto-play's options: in a desktop's panel, or behind More on a phone. */
  async inAutoplay(act: (options: Locator) => Promise<unknown>) {
    const panel = this.page.locator(".panel");
    await ((await panel.getByLabel("Stop at").isVisible()) ? act(panel) : this.inMore(act));
  }

  setAutoplay(settings: Record<string, string>, { flatOut = true } = {}) {
    return this.inAutoplay(async (options) => {
      for (const [label, option] of Object.entries(settings)) {
        await options.getByLabel(label, { exact: true }).selectOption({ label: option });
      }
      if (flatOut) await options.getByLabel("Delay").fill("6");
      await options.getByLabel("Delay").blur();
    });
  }

  /** By the button in a desktop's header, or else under Settings and back. */
  async speak(language: "English" | "Tiếng Việt") {
    const button = this.page.locator(".header .language");
    if ((await button.textContent()) !== language) return;
    if (await button.isVisible()) return button.click();
    await this.open("settings");
    await this.page.getByLabel(language).check();
    await this.page.goBack();
  }

  autoplayIs(state: string) {
    return expect(this.page.locator("[data-autoplay]")).toHaveAttribute("data-autoplay", state);
  }

  netIsReady() {
    return expect(this.page.locator("main")).toHaveAttribute("data-net", "ready");
  }
}

interface Fixtures {
  /** Whether the net arrives. Most tests do without, which is quicker. */
  net: boolean;
  host: Host;
  app: App;
  /** Opens the app in a second tab. */
  anotherTab(): Promise<App>;
}

/** Every test also checks that the page threw nothing and asked no other host for anything. */
export const test = base.extend<Fixtures>({
  net: [false, { option: true }],
  async host({ net }, use) {
    const host = new Host();
    if (!net) host.hold(/net\.json/);
    await host.start();
    await use(host);
    host.stop();
  },
  async app({ page, context, host }, use) {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (!/^(blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    await use(new App(page, host.url));
    expect(faults).toEqual([]);
  },
  async anotherTab({ context, host }, use) {
    await use(async () => {
      const app = new App(await context.newPage(), host.url);
      await app.open();
      return app;
    });
  },
});
