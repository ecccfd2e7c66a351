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

/** Words that follow the present language. A page that is fetched later brings its own. */
export const localised = <Words>(words: Record<Language, Words>) => computed(() => words[language.value]);

/** The words that every page has. */
export const t = localised<Messages>(MESSAGES);
