// Gathers the site's committed engine and the nets, and compiles src. It needs no Rust.

import { execSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";

process.chdir(import.meta.dirname);

const assets = "../web/dist/assets";
const wasm = readdirSync(assets).find((name) => /^adviser_bg.*\.wasm$/.test(name));
const sources = {
  "engine/adviser.js": "../web/src/engine/generated/adviser.js",
  "engine/adviser.d.ts": "../web/src/engine/generated/adviser.d.ts",
  "engine/adviser_bg.wasm": `${assets}/${wasm}`,
  "engine/tilemax.net": "../crates/engine/tilemax.net",
  ...Object.fromEntries(
    ["2x4", "3x3", "3x4"].map((size) => [`engine/${size}.net`, `../crates/small-nets/${size}.net`]),
  ),
  "README.md": "../docs/javascript.md",
  LICENSE: "../LICENSE",
};

for (const folder of ["dist", "engine"]) rmSync(folder, { recursive: true, force: true });
mkdirSync("engine");
for (const [copy, source] of Object.entries(sources)) copyFileSync(source, copy);

// These types use Symbol.dispose, which a user's settings need not declare.
const types = "engine/adviser.d.ts";
writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);

// The compiler is the web app's. Its output goes to stderr, as `npm pack` prints the tarball's name.
const inWeb = (command) => execSync(command, { cwd: "../web", stdio: ["ignore", 2, 2] });
if (!existsSync("../web/node_modules")) inWeb("npm ci --dry-run=false");
inWeb("npm exec --no -- tsc --project ../npm");
