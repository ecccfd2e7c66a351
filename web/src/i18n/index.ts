import { computed } from "@preact/signals";
import { preferences } from "../storage/preferences";
import { en, type Messages } from "./en";
import { vi } from "./vi";

const MESSAGES = { en, vi };
type Language = keyof typeof MESSAGES;

/** Words that are chosen when they are shown, so that they follow a change of language. */
export type Text = (t: Messages) => string;

function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((code): code is Language => code in MESSAGES) ?? "en";
}

export const language = computed(() => {
  const chosen = preferences.language.value;
  return chosen === "auto" ? browserLanguage() : chosen;
});

/** Every word of the app, in the present language. */
export const t = computed(() => MESSAGES[language.value]);
