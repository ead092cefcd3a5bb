import type { Luck, Tally } from "../protocol/messages.gen.ts";
import { counted } from "../words/grammar.ts";

export function LuckPanel({ luck }: { luck: Luck[] }) {
  // Bid Euchre turns no card up, so it has no bowers to count.
  const hasBowers = luck.some(({ bowers }) => bowers.expected > 0);
  return (
    <>
      <table class="ledger luck">
        <thead>
          <tr>
            <th scope="col">Dealt to</th>
            {hasBowers && <th scope="col">Bowers</th>}
            <th scope="col">Aces</th>
          </tr>
        </thead>
        <tbody>
          {luck.map(({ seat, name, deals, bowers, aces }) => (
            <tr key={`${seat} ${name}`}>
              <th scope="row">
                <bdi>{name}</bdi>
                <small>{counted(deals, "hand")}</small>
              </th>
              {hasBowers && <Count tally={bowers} />}
              <Count tally={aces} />
            </tr>
          ))}
        </tbody>
      </table>
      <p class="help">
        {hasBowers && "Bowers are those of the suit that was turned up. "}Chance alone makes about
        one count in twenty lucky or unlucky.
      </p>
    </>
  );
}

function Count({ tally: { dealt, expected, deviation } }: { tally: Tally }) {
  const unusual = Math.abs(dealt - expected) > 2 * deviation;
  return (
    <td>
      {dealt} {unusual && (dealt > expected ? "(lucky)" : "(unlucky)")}
      <small>chance: {expected.toFixed(1)}</small>
    </td>
  );
}
