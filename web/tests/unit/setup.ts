import "fake-indexeddb/auto";
import { beforeEach, vi } from "vitest";
import { initSync } from "../../src/engine/generated/rules";
import { builtAsset } from "../built-asset";

initSync({ module: builtAsset("rules_bg") });

/** As in a browser, its items are its properties. */
class WebStorage {
  getItem(key: string) {
    return Reflect.get(this, key) ?? null;
  }
  setItem(key: string, value: string) {
    Reflect.set(this, key, value);
  }
  removeItem(key: string) {
    Reflect.deleteProperty(this, key);
  }
}

beforeEach(() => {
  vi.stubGlobal("localStorage", new WebStorage());
  vi.stubGlobal("sessionStorage", new WebStorage());
  vi.stubGlobal("location", { hash: "" });
  vi.stubGlobal("navigator", { languages: ["en"] });
});
