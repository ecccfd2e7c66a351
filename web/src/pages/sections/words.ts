import { localised } from "../../i18n";
import { enSections } from "../../i18n/en-sections";
import { viSections } from "../../i18n/vi-sections";

export const sectionsWords = localised({ en: enSections, vi: viSections });
