import type { ComponentChildren } from "preact";
import { say } from "../words/say.ts";
import { Icon } from "./Icon.tsx";
import { Link } from "./navigation/Link.tsx";

interface Props {
  class: string;
  title: string;
  /** The way back, if it does not lead to the home page. */
  back?: { href: string; label: string };
  children: ComponentChildren;
}

/** A page outside a room, with its title beside the way back. */
export function Page({ class: name, title, back, children }: Props) {
  return (
    <main class={`page ${name}`}>
      <header class="page-header">
        <Link href={back?.href ?? "/"} class="button quiet">
          <Icon name="back" />
          {back?.label ?? say("home")}
        </Link>
        <h1 dir="auto">{title}</h1>
      </header>
      {children}
    </main>
  );
}
