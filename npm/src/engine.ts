// The WebAssembly engine, which is ready once this module is, and the nets, each read on first use.

import init, { Nets, parseBoard, type Size } from "../engine/adviser.js";

export * as wasm from "../engine/adviser.js";

// Bundlers copy a file that is named in exactly this way.
await init({ module_or_path: await read(new URL("../engine/adviser_bg.wasm", import.meta.url)) });

const NET_FILES: Partial<Record<Size, URL>> = {
  "2x4": new URL("../engine/2x4.net", import.meta.url),
  "3x3": new URL("../engine/3x3.net", import.meta.url),
  "3x4": new URL("../engine/3x4.net", import.meta.url),
  "4x4": new URL("../engine/tilemax.net", import.meta.url),
};

const packaged = new Nets();
const loading = new Map<Size, Promise<unknown>>();

/** The net in `file`, or else the package's own for this size. */
export async function loadNet(file?: Uint8Array, size: Size = "4x4"): Promise<Nets> {
  if (file !== undefined) {
    const own = new Nets();
    const itsSize = own.add(file);
    if (itsSize !== size) throw new Error(`the net is for ${itsSize} boards, not ${size}`);
    return own;
  }
  const url = NET_FILES[size];
  if (url && !loading.has(size)) {
    const added = read(url).then((bytes) => packaged.add(bytes));
    added.catch(() => loading.delete(size));
    loading.set(size, added);
  }
  await loading.get(size);
  return packaged;
}

/** A board's code. The engine's glue would take anything but a string for a bad address. */
export function boardCode(board: string, size?: Size): string {
  if (typeof board !== "string") throw new TypeError("a board is a string: its code, or rows of values");
  return parseBoard(board, size);
}

/** The size of a board's code, which names any but 4x4. */
export function sizeOf(code: string): Size {
  return code.includes(":") ? (code.slice(0, code.indexOf(":")) as Size) : "4x4";
}

async function read(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  // Not an import, which a bundler would try to follow.
  if (url.protocol === "file:") return new Uint8Array(process.getBuiltinModule("node:fs").readFileSync(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot fetch ${url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
