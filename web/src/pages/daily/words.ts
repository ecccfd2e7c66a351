import { localised } from "../../i18n";
import { enDaily } from "../../i18n/en-daily";
import { viDaily } from "../../i18n/vi-daily";

export const dailyWords = localised({ en: enDaily, vi: viDaily });
