/** The rules of the game, told for one set of options. */
import { Card } from "../cards/Card.tsx";
import type { Rules } from "../protocol/messages.gen.ts";
import { JOKER } from "../protocol/notation.ts";
import { wordingOf } from "../words/rules.ts";

interface Props {
  rules: Rules;
}

function lowRanks({ deck }: Rules): string[] {
  return [..."T987"].slice(0, deck / 4 - 4);
}

export function Idea({ rules }: Props) {
  return (
    <section>
      <h2>The idea</h2>
      <p>
        Four people play in two teams, with partners facing each other. Everyone is dealt{" "}
        {rules.hand_size} cards. {wordingOf("deck").meaning(rules.deck)}{" "}
        One team chooses a trump suit, and by doing so promises to win most of the tricks. They
        score if they keep the promise. If they fail they are{" "}
        <em>euchred</em>, and the other team scores.
      </p>
    </section>
  );
}

export function Ranks({ rules }: Props) {
  const trumps = ["Jh", "Jd", ...["A", "K", "Q", ...lowRanks(rules)].map((rank) => `${rank}h`)];
  const captions: Record<string, string> = { B: "Benny", Jh: "Right bower", Jd: "Left bower" };
  const row = (cards: string[]) => (
    <ol class="card-row">
      {cards.map((card) => (
        <li key={card}>
          <Card card={card} />
          <small>{captions[card]}</small>
        </li>
      ))}
    </ol>
  );
  return (
    <section>
      <h2>Which card wins</h2>
      <p>
        The jack of trump is the <em>right bower</em>, and beats{" "}
        {rules.joker ? "all but the joker" : "everything"}. Next comes the other jack of the same
        colour, the{" "}
        <em>left bower</em>. It leaves its own suit and is a trump for the whole deal. If hearts are
        trump, from the top:
      </p>
      {row(rules.joker ? [JOKER, ...trumps] : trumps)}
      <p>Any trump beats any other card. The other suits run in the usual way:</p>
      {row([..."AKQJ", ...lowRanks(rules)].map((rank) => `${rank}s`))}
    </section>
  );
}

export function Bidding({ rules }: Props) {
  return (
    <section>
      <h2>Choosing trump</h2>
      <p>
        <strong>First round.</strong>{" "}
        One spare card is turned face up. Starting on the dealer’s left, each player may pass, or
        {" "}
        <em>order it up</em>{" "}
        to make its suit trump. The dealer then takes that card and discards one.
      </p>
      <p>
        <strong>Second round.</strong>{" "}
        If all four pass, the card is turned down, and each player may name one of the other three
        suits. {rules.stick_the_dealer
          ? "The dealer speaks last and may not pass."
          : "If all pass again, nobody scores and the deal moves on."}
      </p>
      {rules.joker && (
        <p>
          <strong>If the joker is turned up,</strong>{" "}
          there is no bidding. The dealer names trump before looking at their cards, takes the
          joker, discards, and then says whether they go alone.
        </p>
      )}
    </section>
  );
}

export function GoingAlone({ rules }: Props) {
  return (
    <section>
      <h2>Going alone</h2>
      <p>
        With a very strong hand, the player who chooses trump may go{" "}
        <em>alone</em>. Their partner sits the deal out, and taking every trick is then worth 4
        points instead of 2. {wordingOf("loner_lead").meaning(rules.loner_lead)}
      </p>
    </section>
  );
}

export function Tricks() {
  return (
    <section>
      <h2>Playing the tricks</h2>
      <p>
        The player on the dealer’s left leads any card. Going clockwise, you must follow the suit
        that was led if you can. If you cannot, play anything: a trump to win it, or a card that you
        do not need. The highest trump takes the trick, or else the highest card of the suit led.
        The winner leads next.
      </p>
    </section>
  );
}

export function Scoring({ rules }: Props) {
  const all = rules.hand_size;
  const most = (all + 1) / 2;
  const rows: [string, number][] = [
    [`The callers take ${most} ${all === 5 ? "or" : "to"} ${all - 1} tricks, alone or not`, 1],
    [`The callers take all ${all}: a march`, 2],
    [`A loner takes all ${all}`, 4],
    [`The defenders take ${most} or more: a euchre`, 2],
  ];
  if (rules.loner_euchred_points === 4) rows.push(["The defenders euchre a loner", 4]);
  if (rules.defend_alone) rows.push(["A lone defender euchres a loner", 4]);
  return (
    <section>
      <h2>Scoring</h2>
      <table class="ledger">
        <thead>
          <tr>
            <th scope="col">What happened</th>
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([what, points]) => (
            <tr key={what}>
              <th scope="row">{what}</th>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {rules.deals === null
          ? wordingOf("target").meaning(rules.target)
          : wordingOf("deals").meaning(rules.deals)}{" "}
        {rules.deals === null && rules.win_by_two && wordingOf("win_by_two").meaning(true)}
      </p>
    </section>
  );
}
