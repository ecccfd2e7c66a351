import { computed } from "@preact/signals";
import { language } from "../../../i18n";
import { enOwn } from "../../../i18n/en-own";
import { viOwn } from "../../../i18n/vi-own";

export const ownWords = computed(() => ({ en: enOwn, vi: viOwn })[language.value]);
