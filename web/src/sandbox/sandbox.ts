import { type Remote, wrap } from "comlink";
import moduleAddress from "../engine/generated/adviser_bg.wasm?url";
import { type Fault, PATIENCE_SECONDS } from "./fault";
import framePage from "./frame.html?raw";
import type { Service } from "./service";
import engineAddress from "./service.ts?worker&url";

let made = 0;

async function download(address: string) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  return response;
}

/**
 * A user's code, in a worker that has no network and none of this site's storage. The worker lives in a
 * frame without an origin, and ends with it. It starts when first asked, and again after a stop.
 */
export class Sandbox {
  readonly id = ++made;
  private running?: { service: Promise<Remote<Service>>; end: AbortController };
  private readonly waiting = new Set<(reason: Error) => void>();

  constructor(
    readonly code: string,
    private readonly onFault: (fault: Fault) => void,
  ) {}

  ask<T>(question: (service: Remote<Service>) => Promise<T>): Promise<T> {
    if (!this.running) {
      const end = new AbortController();
      this.running = { service: this.start(end.signal), end };
    }
    const { service, end } = this.running;
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      service
        .then(question)
        .then(resolve, () => end.signal.aborted || this.fail({ kind: "noEngine" }))
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Ends the work at once, and rejects every open question. */
  stop() {
    this.running?.end.abort();
    this.running = undefined;
    for (const reject of this.waiting) reject(new DOMException("The code was stopped", "AbortError"));
    this.waiting.clear();
  }

  private fail(fault: Fault) {
    this.stop();
    this.onFault(fault);
  }

  private async start(ended: AbortSignal) {
    const [engine, module] = await Promise.all([
      download(engineAddress).then((file) => file.text()),
      download(moduleAddress).then((file) => file.arrayBuffer()),
    ]);
    ended.throwIfAborted();

    const { port1: port, port2: farPort } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: framePage });
    frame.sandbox.add("allow-scripts");
    frame.onload = () => frame.contentWindow?.postMessage({ engine, code: this.code }, "*", [farPort]);
    document.body.append(frame);
    ended.addEventListener("abort", () => frame.remove());
    this.watch(port, ended);

    const service = wrap<Service>(port);
    await service.start(module);
    return service;
  }

  /** Counts ticks and not the clock, so that a device's sleep is not taken for an endless loop. */
  private watch(port: MessagePort, ended: AbortSignal) {
    let silentSeconds = 0;
    const ticking = setInterval(() => {
      silentSeconds = this.waiting.size > 0 ? silentSeconds + 1 : 0;
      if (silentSeconds > PATIENCE_SECONDS) this.fail({ kind: "endless" });
    }, 1000);
    port.onmessage = ({ data }) => {
      silentSeconds = 0;
      if (data?.fault) this.fail(data.fault);
    };
    ended.addEventListener("abort", () => {
      clearInterval(ticking);
      port.onmessage = null;
      port.close();
    });
  }
}
