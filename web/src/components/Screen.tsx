import type { ComponentChildren } from "preact";

interface Props {
  /** For screen readers. The eye has the board, and the head. */
  title: string;
  class?: string;
  /** One row above the board, or above the panel where that is beside it. */
  head: ComponentChildren;
  board: ComponentChildren;
  /** Up to five buttons with an icon and a word, the same ones in every state. */
  actions: ComponentChildren;
  /** The panel, which takes the room that is left. */
  children: ComponentChildren;
}

/** A page that fills the window around a board. No part's size depends on its content, so nothing moves. */
export const Screen = ({ title, class: name = "", head, board, actions, children }: Props) => (
  <div class={`screen ${name}`}>
    <h1 class="unseen">{title}</h1>
    <div class="screen-head">{head}</div>
    <div class="screen-board">{board}</div>
    <div class="panel">{children}</div>
    <div class="actions">{actions}</div>
  </div>
);

/** What a screen is about, for its head. */
export const Heading = ({ title, detail }: { title: string; detail?: ComponentChildren }) => (
  <div class="heading">
    <h2>{title}</h2>
    {detail && <p>{detail}</p>}
  </div>
);
