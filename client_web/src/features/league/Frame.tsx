import type { ComponentChildren } from "preact";
import { Page } from "../../ui/Page.tsx";
import { say } from "../../words/say.ts";

interface Props {
  title: string;
  /** Where Back leads, if not to the home page. */
  back?: string;
  children: ComponentChildren;
  /** The second column, which on a phone follows the first. */
  beside?: ComponentChildren;
  /** A single column may be wider than is good for reading, to show a grid. */
  isWide?: boolean;
}

export function Frame({ title, back, children, beside, isWide }: Props) {
  return (
    <Page
      class="league"
      title={title}
      back={back ? { href: back, label: say("league-title") } : undefined}
    >
      <div class="columns">
        <div class={isWide ? "wide" : undefined}>{children}</div>
        {beside && <div>{beside}</div>}
      </div>
    </Page>
  );
}
