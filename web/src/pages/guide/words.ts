import { localised } from "../../i18n";
import { enGuide } from "../../i18n/en-guide";
import { viGuide } from "../../i18n/vi-guide";

export const guideWords = localised({ en: enGuide, vi: viGuide });
