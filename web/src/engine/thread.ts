import { type Remote, wrap } from "comlink";
import type { Size } from "./rules";
import type { Service } from "./worker";

/** The engine in a worker. It starts when first asked, and again after a failure or a stop. */
export class EngineThread {
  private running?: Promise<Remote<Service>>;
  private worker?: Worker;
  private readonly waiting = new Set<(reason: Error) => void>();

  constructor(private readonly nets = new Map<Size, Uint8Array>()) {}

  ask<T>(question: (service: Remote<Service>) => Promise<T>): Promise<T> {
    this.running ??= this.start();
    const answer = this.running.then(question);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      answer.then(resolve, reject).finally(() => this.waiting.delete(reject));
    });
  }

  async useNet(size: Size, bytes: Uint8Array) {
    await this.ask((service) => service.useNet(bytes));
    this.nets.set(size, bytes);
  }

  /** Ends the work at once, and rejects every open question. */
  stop(reason: Error = new DOMException("The engine was stopped", "AbortError")) {
    this.worker?.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  private async start() {
    this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.worker.onerror = () => this.stop(new Error("The engine's worker failed"));
    const service = wrap<Service>(this.worker);
    await service.start([...this.nets.values()]).catch((error) => this.stop(error));
    return service;
  }
}

/** Answers hints, the solver and auto-play. Long jobs get a thread of their own. */
export const adviser = new EngineThread();
