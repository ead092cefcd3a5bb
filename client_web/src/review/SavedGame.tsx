import type { Sitter } from "../protocol/messages.gen.ts";
import { Message } from "../screens/Message.tsx";
import { navigate } from "../state/route.ts";
import { useStudy } from "./address.ts";
import { ask } from "./desk.ts";
import { Opening } from "./Opening.tsx";
import { recentGames } from "./recent.ts";
import { Review } from "./Review.tsx";

/** A finished game, opened by its link. */
export function SavedGame({ replay }: { replay: string }) {
  const study = useStudy(() => ask({ type: "open_replay", replay }, "outline"));
  const [outline, path] = [study.outline.value, study.path.value];
  if (!outline || !path) {
    return (
      <Message title={study.failure.value ? "This game cannot be opened" : "Review a game"}>
        <Opening study={study} />
      </Message>
    );
  }
  // The browser remembers its player's seat in the last deal, and that tells who they were.
  const seat = recentGames.value.find((game) => game.replay === replay)?.seat;
  const member = seat === undefined ? null : outline.deals.at(-1)?.players[seat]?.member;
  const isReader = (player: Sitter) => player.member !== null && player.member === member;
  return (
    <main aria-label="Review">
      <Review {...{ study, outline, path, isReader, replay }} onLeave={() => navigate("/")} />
    </main>
  );
}
