import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";

const TARGET = resolve(import.meta.dirname, "../../../..", process.env.CARGO_TARGET_DIR ?? "target");

export const TILEMAX = process.env.TILEMAX ?? resolve(TARGET, "debug/tilemax");
export const SITE = resolve(TARGET, "site");
export const FIREFOX_DOWNLOADS = resolve(TARGET, "firefox-downloads");

/** The tests run on what users get: the committed build, as the binary exports it. */
export default function exportSite() {
  rmSync(SITE, { recursive: true, force: true });
  execFileSync(TILEMAX, ["serve", "--export", SITE], { stdio: "pipe" });
}
