import type { Room } from "../net/session.ts";

/** The evening's wins. It says nothing until there is more to tell than the game just ended. */
export function Tally({ room: { view, member: viewer } }: { room: Room }) {
  const worthTelling = view.tally.some(({ games }) => games > (view.status === "finished" ? 1 : 0));
  if (!worthTelling) return null;
  return (
    <table class="ledger tally">
      <thead>
        <tr>
          <th scope="col">This evening</th>
          <th scope="col">Won</th>
          <th scope="col">Played</th>
        </tr>
      </thead>
      <tbody>
        {[...view.tally].sort((a, b) => b.wins - a.wins).map(({ member, name, wins, games }) => (
          <tr key={member}>
            <th scope="row">
              <bdi>{member === viewer ? "You" : name}</bdi>
            </th>
            <td>{wins}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
