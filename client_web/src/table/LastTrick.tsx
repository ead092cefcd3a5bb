import type { View } from "../protocol/messages.gen.ts";
import { seatName } from "../words/players.ts";
import { TableCard } from "./TableCard.tsx";

export function LastTrick({ view }: { view: View }) {
  if (!view.last_trick) return <p>No trick has been taken in this deal yet.</p>;
  const { plays, winner } = view.last_trick;
  return (
    <ol class="card-row last-trick" data-count={plays.length}>
      {plays.map(({ seat, card }, index) => (
        <li key={seat} data-won={seat === winner || undefined}>
          <TableCard view={view} card={card} />
          <bdi>{seatName(view, seat)}</bdi>
          <small>
            {[index === 0 && "led", seat === winner && "won"].filter(Boolean).join(", ")}
          </small>
        </li>
      ))}
    </ol>
  );
}
