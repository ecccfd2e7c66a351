/** Why a user's code gave no answer. */
export type Fault =
  | { kind: "thrown"; message: string; line?: number }
  | { kind: "notANumber"; value: string; board: string }
  | { kind: "noFunction" | "endless" | "noEngine" };

/** Code that shows no sign of life for this long is stopped. */
export const PATIENCE_SECONDS = 5;
