import { localised } from "../../i18n";
import { enExplorer } from "../../i18n/en-explorer";
import { viExplorer } from "../../i18n/vi-explorer";

export const explorerWords = localised({ en: enExplorer, vi: viExplorer });
