import { signal } from "@preact/signals";
import { currentNetUrl, downloadNet, keepNet, keptNet, type NetFile } from "./net-file";
import type { Size } from "./rules";
import { STANDARD, shapeOf } from "./sizes";
import { adviser, EngineThread } from "./thread";

const RETRY_MS = [2000, 5000, 15_000, 60_000];

/** The net of one size. */
class NetLoader {
  readonly state = signal<"loading" | "ready" | "failed">("loading");
  private adopted?: NetFile;
  private failures = 0;
  private loading = false;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly size: Size) {}

  /** A thread of its own for a long job, with this net. */
  thread() {
    return new EngineThread(new Map(this.adopted && [[this.size, this.adopted.bytes]]));
  }

  /** Starts with the kept net, then looks for a newer one. Without any, it keeps trying. */
  readonly load = async () => {
    if (this.loading || !shapeOf(this.size).hasNet) return;
    this.loading = true;
    clearTimeout(this.retry);
    try {
      const kept = this.adopted ? undefined : await keptNet(this.size);
      if (kept) await this.adopt(kept).catch(() => {});
      const url = await currentNetUrl(this.size);
      if (url === this.adopted?.url) return;
      const net = await downloadNet(url, this.failures > 0 || url === kept?.url);
      await this.adopt(net);
      await keepNet(this.size, net);
    } catch {
      if (this.adopted) return;
      this.state.value = "failed";
      this.retry = setTimeout(this.load, RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
    } finally {
      this.loading = false;
    }
  };

  /** Rejects a damaged net, or one of another format. */
  private async adopt(net: NetFile) {
    await adviser.useNet(this.size, net.bytes);
    this.adopted = net;
    this.state.value = "ready";
  }
}

/** That of 4×4, which every visit loads. */
export const standardNet = new NetLoader(STANDARD);
export const netState = standardNet.state;

const loaders = new Map([[STANDARD as Size, standardNet]]);

/** The net for a size or a board. It is fetched when it is first asked for. */
export function netFor(sizeOrBoard: string) {
  const { size, hasNet } = shapeOf(sizeOrBoard);
  const loader = loaders.get(size) ?? new NetLoader(size);
  if (loaders.has(size)) return loader;
  loaders.set(size, loader);
  if (hasNet) void loader.load();
  else loader.state.value = "ready";
  return loader;
}

export function loadNets() {
  for (const loader of loaders.values()) void loader.load();
}
