import type { ComponentChildren } from "preact";

interface CardProps {
  title?: string;
  /** Beside the title. */
  tools?: ComponentChildren;
  /** Takes the whole row of a grid of cards. */
  wide?: boolean;
  children: ComponentChildren;
}

export function Card({ title, tools, wide, children }: CardProps) {
  return (
    <section class={wide ? "card wide" : "card"}>
      {title && (
        <div class="card-heading">
          <h2>{title}</h2>
          {tools}
        </div>
      )}
      {children}
    </section>
  );
}

export function Statistic({ name, value, note }: { name: string; value: string; note?: string }) {
  return (
    <div class="statistic">
      <dt>{name}</dt>
      <dd>
        <strong>{value}</strong> {note && <small>{note}</small>}
      </dd>
    </div>
  );
}
