import { useEffect, useRef } from "preact/hooks";

/** What is wrong, if anything is. It comes into sight, as its cause may be a screen away. */
export function Problem({ children: text }: { children?: string | false }) {
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (text) line.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return text ? (
    <p class="problem" role="alert" ref={line}>
      {text.charAt(0).toUpperCase() + text.slice(1)}
    </p>
  ) : null;
}
