import { signal } from "@preact/signals";
import { currentNetUrl, downloadNet, keepNet, keptNet, type NetFile } from "./net-file";
import { adviser } from "./thread";

const RETRY_MS = [2000, 5000, 15_000, 60_000];

export const netState = signal<"loading" | "ready" | "failed">("loading");

let adopted: NetFile | undefined;
let failures = 0;
let loading = false;
let retry: ReturnType<typeof setTimeout> | undefined;

export const netBytes = () => adopted?.bytes;

/** Rejects a damaged net, or one of another format. */
async function adopt(net: NetFile) {
  await adviser.useNet(net.bytes);
  adopted = net;
  netState.value = "ready";
}

/** Starts with the kept net, then looks for a newer one. Without any, it keeps trying. */
export async function loadNet() {
  if (loading) return;
  loading = true;
  clearTimeout(retry);
  try {
    const kept = adopted ? undefined : await keptNet();
    if (kept) await adopt(kept).catch(() => {});
    const url = await currentNetUrl();
    if (url === adopted?.url) return;
    const net = await downloadNet(url, failures > 0 || url === kept?.url);
    await adopt(net);
    await keepNet(net);
  } catch {
    if (adopted) return;
    netState.value = "failed";
    retry = setTimeout(loadNet, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  } finally {
    loading = false;
  }
}
