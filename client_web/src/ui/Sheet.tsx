import type { ComponentChildren } from "preact";

/** A titled sheet of paper, lying on the felt. */
export function Sheet({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="paper sheet" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
