import { localised } from "../../i18n";
import { enSolver } from "../../i18n/en-solver";
import { viSolver } from "../../i18n/vi-solver";

export const solverWords = localised({ en: enSolver, vi: viSolver });
