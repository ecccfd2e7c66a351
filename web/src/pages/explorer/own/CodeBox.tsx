import { useEffect, useId, useRef } from "preact/hooks";

interface Props {
  label: string;
  text: string;
  /** A line to point out, from 1. */
  marked?: number;
  onInput(text: string): void;
  onSubmit(): void;
}

/** A plain text box with line numbers. Ctrl+Enter submits it, and Tab leaves it, as on any form. */
export function CodeBox({ label, text, marked, onInput, onSubmit }: Props) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const number = gutter.current?.querySelector<HTMLElement>("mark");
    if (number && box.current) box.current.scrollTop = number.offsetTop - box.current.clientHeight / 2;
  }, [marked]);

  const numbers = text.split("\n").map((_, index) => `${index + 1}\n`);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="code">
        <div ref={gutter} aria-hidden="true">
          {numbers.slice(0, marked ? marked - 1 : undefined).join("")}
          {marked && <mark>{numbers[marked - 1]}</mark>}
          {marked && numbers.slice(marked).join("")}
        </div>
        <textarea
          id={id}
          ref={box}
          rows={14}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
          onKeyDown={({ key, ctrlKey, metaKey, repeat }) => {
            if (key === "Enter" && (ctrlKey || metaKey) && !repeat) onSubmit();
          }}
        />
      </div>
    </div>
  );
}
