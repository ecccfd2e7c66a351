import { localised } from "../../i18n";
import { enSharing } from "../../i18n/en-sharing";
import { viSharing } from "../../i18n/vi-sharing";

export const sharingWords = localised({ en: enSharing, vi: viSharing });
