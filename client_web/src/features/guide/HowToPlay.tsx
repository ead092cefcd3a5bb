import { Link } from "../../ui/navigation/Link.tsx";
import { Page } from "../../ui/Page.tsx";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { Guide } from "./chunk.tsx";

export function HowToPlay() {
  return (
    <Page class="how-to-play" title={say("guide-title")}>
      <div class="paper sheet">
        <p>{rich("guide-lesson", {}, { link: (text) => <Link href="/learn">{text}</Link> })}</p>
        <Guide />
        <p>
          {rich("guide-coach", {}, { link: (text) => <Link href="/hand">{text}</Link> })}
        </p>
      </div>
    </Page>
  );
}
