import { localised } from "../../../i18n";
import { enOwn } from "../../../i18n/en-own";
import { viOwn } from "../../../i18n/vi-own";

export const ownWords = localised({ en: enOwn, vi: viOwn });
