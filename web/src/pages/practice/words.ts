import { localised } from "../../i18n";
import { enPractice } from "../../i18n/en-practice";
import { viPractice } from "../../i18n/vi-practice";

export const words = localised({ en: enPractice, vi: viPractice });
