import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "../../styles/guide.css";

interface Props {
  words: { title: string; text: string };
  heading?: "h2" | "h3";
  /** Whether a link led straight to this lesson. */
  linked?: boolean;
  children: ComponentChildren;
}

export function Lesson({ words, heading: Heading = "h2", linked, children }: Props) {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!linked) return;
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView();
  }, [linked]);
  return (
    <section class={linked ? "lesson card linked" : "lesson card"} ref={section} tabIndex={-1}>
      <div>
        <Heading>{words.title}</Heading>
        <p>{words.text}</p>
      </div>
      {children}
    </section>
  );
}
