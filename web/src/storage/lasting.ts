import { signal } from "@preact/signals";

/** Whether the browser has promised not to clear this site's storage by itself; undefined until known. */
export const storageLasts = signal<boolean | undefined>(undefined);

/** On plain HTTP, a browser has no such promise to give. */
async function learn(question: "persisted" | "persist") {
  storageLasts.value = (await navigator.storage?.[question]?.().catch(() => false)) ?? false;
  return storageLasts.value;
}

export const checkLasting = () => learn("persisted");

/** Some browsers put the question to the user. */
export const askForLasting = () => learn("persist");
