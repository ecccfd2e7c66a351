import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { FIREFOX_DOWNLOADS } from "./tests/browser/support/export-site.ts";

const onPath = (name: string) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Undefined leaves it to Playwright's own download. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean),
  args: ["--disable-gpu", "--disable-quic"],
};

/**
 * A stock Firefox, which Playwright drives over WebDriver BiDi. It runs the tests marked for it.
 * Playwright is held at 1.64, as later ones send a command that Firefox 153 does not know.
 */
const firefox = {
  name: "firefox",
  grep: /@firefox/,
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: {
      executablePath: process.env.FIREFOX ?? ["firefox", "firefox-esr"].map(onPath).find(Boolean),
      downloadsPath: FIREFOX_DOWNLOADS,
    },
    viewport: { width: 1366, height: 650 },
  },
} as const;

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/support/export-site.ts",
  workers: 1,
  reporter: "dot",
  // Generous, as these only catch a hang: no test is about speed.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  grepInvert: process.env.FULL ? undefined : /@full/,
  use: { launchOptions, serviceWorkers: "block", locale: "en-GB", actionTimeout: 60_000 },
  projects: [
    { name: "desktop", grep: /^(?!.*@touch)/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      grep: process.env.FULL ? /./ : /@phone|@touch/,
      use: { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true },
    },
    ...(process.env.FULL ? [firefox] : []),
  ],
});
