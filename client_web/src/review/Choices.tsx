import { SuitMark } from "../cards/SuitMark.tsx";
import type { Moment, Verdict } from "../protocol/messages.gen.ts";
import { JOKER, parseAction, rankOf, suitOf } from "../protocol/notation.ts";
import { Button } from "../ui/Button.tsx";
import { choiceWords } from "../words/choices.ts";
import { capitalised, signed } from "../words/grammar.ts";

interface Props {
  moment: Moment;
  verdict?: Verdict;
  onTry: (action: string) => void;
}

/** Every legal choice, each a button that tries it. Once coached, with what it is worth. */
export function Choices({ moment, verdict, onTry }: Props) {
  const tryButton = (action: string) => (
    <Button
      key={action}
      onClick={() => onTry(action)}
    >
      <span class="unseen">Try: {choiceWords(action, moment)}</span>
      <span aria-hidden="true">
        <Label action={action} moment={moment} />
      </span>
    </Button>
  );
  if (!verdict) {
    return (
      <div class="tries">
        Try {moment.legal.filter((action) => action !== moment.action).map(tryButton)}
      </div>
    );
  }
  return (
    <>
      <table class="choices">
        <thead>
          <tr>
            <th scope="col">Try a choice</th>
            <th scope="col">Expected points</th>
            <th scope="col">Hindsight</th>
          </tr>
        </thead>
        <tbody>
          {verdict.options.map(({ action, points, error, hindsight }) => (
            <tr key={action} data-chosen={action === verdict.action || undefined}>
              <th scope="row">
                {tryButton(action)} {action === verdict.action && <small>chosen</small>}
              </th>
              <td>{signed(points, 2)} {error >= 0.005 && <small>±{error.toFixed(2)}</small>}</td>
              <td>{hindsight === null ? "unknown" : signed(hindsight, 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="help">
        Expected points use only what this player could know. Hindsight is perfect play with every
        hand face up.
      </p>
    </>
  );
}

function Label({ action, moment }: { action: string; moment: Moment }) {
  const { verb, cards } = parseAction(action);
  if (cards.length === 0) return <span>{capitalised(choiceWords(action, moment))}</span>;
  return (
    <>
      {verb === "swap" && <span>Go under:</span>}
      {cards.map((card) =>
        card === JOKER ? "Joker" : (
          <span key={card}>
            {rankOf(card).replace("T", "10")} <SuitMark suit={suitOf(card)!} />
          </span>
        )
      )}
    </>
  );
}
