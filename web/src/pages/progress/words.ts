import { localised } from "../../i18n";
import { enProgress } from "../../i18n/en-progress";
import { viProgress } from "../../i18n/vi-progress";

export const progressWords = localised({ en: enProgress, vi: viProgress });
