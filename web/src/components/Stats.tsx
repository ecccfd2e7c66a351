import type { ComponentChildren } from "preact";

/** A few figures side by side, each under its name. */
export const Stats = ({ items }: { items: [name: string, figure: ComponentChildren][] }) => (
  <dl class="scores">
    {items.map(([name, figure], index) => (
      <div key={index}>
        <dt>{name}</dt>
        <dd>{figure}</dd>
      </div>
    ))}
  </dl>
);
