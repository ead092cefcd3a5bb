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
  const own = recentGames.value.find((game) => game.replay === replay);
  // Of a game from release 1.0 there are only names, and the reader's seat at the end.
  const lastName = own && outline.deals.at(-1)?.players[own.seat]?.name;
  const isReader = ({ member, name }: Sitter) =>
    own?.members.length ? member !== null && own.members.includes(member) : name === lastName;
  return (
    <main aria-label="Review">
      <Review {...{ study, outline, path, isReader, replay }} onLeave={() => navigate("/")} />
    </main>
  );
}
