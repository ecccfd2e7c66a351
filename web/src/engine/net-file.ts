/** Fetches a net and keeps the last good one, so that it is downloaded once and works offline. */
import type { Size } from "./rules";
import { STANDARD } from "./sizes";

/** Names the current net files, by their hashes. It is written when the site is served or exported. */
const MANIFEST = "net.json";

const cacheOf = (size: Size) =>
  `tilemax-net${size === STANDARD ? "" : `-${size}`} ${new URL(".", location.href).pathname}`;

export interface NetFile {
  url: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** The Cache API is missing on plain HTTP and may be blocked or full; the net works without it. */
async function withCache<T>(size: Size, use: (cache: Cache) => Promise<T>) {
  try {
    return await use(await caches.open(cacheOf(size)));
  } catch {
    return undefined;
  }
}

async function get(url: string, init?: RequestInit) {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

const bytesOf = async (response: Response) => new Uint8Array(await response.arrayBuffer());

export const keptNet = (size: Size) =>
  withCache(size, async (cache): Promise<NetFile | undefined> => {
    const [request] = await cache.keys();
    const response = request && (await cache.match(request));
    return response && { url: request.url, bytes: await bytesOf(response) };
  });

export const keepNet = (size: Size, { url, bytes }: NetFile) =>
  withCache(size, async (cache) => {
    await cache.put(url, new Response(bytes));
    for (const other of await cache.keys()) if (other.url !== url) await cache.delete(other);
  });

export async function currentNetUrl(size: Size) {
  const { file, sizes } = await (await get(MANIFEST, { cache: "no-cache" })).json();
  return new URL(size === STANDARD ? file : sizes[size], location.href).href;
}

/** `again` goes past the HTTP cache, which may hold the very copy that failed. */
export async function downloadNet(url: string, again: boolean): Promise<NetFile> {
  const response = await get(url, { cache: again ? "reload" : "default", priority: "low" });
  return { url, bytes: await bytesOf(response) };
}
