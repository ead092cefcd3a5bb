import { useEffect, useRef } from "preact/hooks";
import type { Room } from "../../session/socket/session.ts";
import { FinalScore } from "../../table/FinalScore.tsx";
import { Link } from "../../ui/navigation/Link.tsx";
import { signed } from "../../words/numbers.ts";
import { say } from "../../words/say.ts";
import { pathOf } from "./days.ts";

export function AttemptOver({ room }: { room: Room }) {
  const { score: [ours, theirs], challenge, replay } = room.view;
  const element = useRef<HTMLElement>(null);
  useEffect(() => element.current?.focus(), []);
  return (
    <section ref={element} class="game-over paper" aria-labelledby="verdict" tabIndex={-1}>
      <div>
        <h2 id="verdict">{say("own-margin", { margin: signed(ours! - theirs!, 0) })}</h2>
        <FinalScore viewer={room} />
      </div>
      <div class="next-game">
        <Link href={pathOf(challenge!)} class="button primary">{say("daily-compare")}</Link>
        <Link href={`/g/${replay}`} class="button plain">{say("over-review")}</Link>
        <Link href={`/g/${replay}/learn`} class="button plain">{say("over-learn")}</Link>
        <Link href="/" class="button quiet">{say("home")}</Link>
      </div>
    </section>
  );
}
