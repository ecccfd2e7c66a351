import { useEffect, useRef, useState } from "preact/hooks";

interface Latest<T> {
  /** The last answer, which may be to an earlier question while `pending`. */
  answer?: T;
  pending: boolean;
  failed: boolean;
  /** Asks the same question again. */
  retry(): void;
}

/**
 * The answer to the newest question, which `key` identifies; null forgets it. One question is
 * out at a time and those overtaken are never asked, so that the engine cannot fall behind.
 */
export function useLatest<T>(key: string | null, ask: () => Promise<T>): Latest<T> {
  const [settled, setSettled] = useState<{ key?: string; answer?: T; failed: boolean }>({ failed: false });
  const busy = useRef(false);
  const pending = key !== null && key !== settled.key;

  useEffect(() => {
    if (key === null && settled.key !== undefined) setSettled({ failed: false });
    if (!pending || busy.current) return;
    busy.current = true;
    const settle = (outcome: { answer?: T; failed: boolean }) => {
      busy.current = false;
      setSettled({ key, ...outcome });
    };
    ask().then(
      (answer) => settle({ answer, failed: false }),
      () => settle({ failed: true }),
    );
  });

  const retry = () => setSettled({ failed: false });
  if (key === null) return { pending, failed: false, retry };
  return { answer: settled.answer, pending, failed: settled.failed && !pending, retry };
}
