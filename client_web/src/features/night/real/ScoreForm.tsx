import { useLayoutEffect, useState } from "preact/hooks";
import { NIGHT_LIMITS } from "../../../protocol/catalogue.ts";
import { Button } from "../../../ui/Button.tsx";
import { rich } from "../../../words/rich.ts";
import { say } from "../../../words/say.ts";
import type { NightProps } from "../places.ts";
import { NumberPad } from "./NumberPad.tsx";
import {
  doubtAbout,
  isSameTable,
  type Score,
  type Scorecard,
  scoreInWords,
  type TableInRound,
} from "./scorecard.ts";
import { submit, unsentScores } from "./unsent.ts";

interface Props extends NightProps {
  at: TableInRound;
  card: Scorecard;
  /** The side that stands on the left, and is asked for first. */
  first: number;
  done: () => void;
}

/** One tap for each side's points, and one to save. A keyboard can type them instead. */
export function ScoreForm(props: Props) {
  const { room, night, at, card, first, done } = props;
  // What this person saw when they began. The server refuses their entry if it has moved on.
  const [before] = useState(() =>
    unsentScores(props).find((unsent) => isSameTable(unsent, at) && !unsent.refusal) ?? card
  );
  const [openedIn] = useState(night.round);
  const [typed, setTyped] = useState(before.blank ? ["", ""] : before.points.map(String));
  const [loners, setLoners] = useState(before.loners);
  const [side, setSide] = useState(first);
  const [doubt, setDoubt] = useState<string>();

  const isWrong = typed.some((text) => !/^\d*$/.test(text) || Number(text) > NIGHT_LIMITS.points);
  const isWhole = !isWrong && !typed.includes("");
  const isTied = isWhole && at.round > night.plan.rounds && Number(typed[0]) === Number(typed[1]);
  const hasMovedOn = night.round !== openedIn;
  const { deals, target } = room.view.rules;

  // Left empty in a pocket, it would be given the next round's score. A correction stays open.
  useLayoutEffect(() => {
    if (hasMovedOn && typed.join("") === "") done();
  }, [hasMovedOn]);

  function type(side: number, text: string) {
    setTyped(typed.map((was, each) => each === side ? text.trim() : was));
    setDoubt(undefined);
  }

  function tap(points: number) {
    type(side, String(points));
    setSide(1 - first);
  }

  function count(seat: number, step: number) {
    setLoners(loners.map((was, each) => each === seat ? was + step : was));
    setDoubt(undefined);
  }

  function save(event: Event) {
    event.preventDefault();
    const score = { points: typed.map(Number), loners };
    const query = !doubt && doubtAbout(score, room.view.rules);
    if (query) return setDoubt(query);
    send(score);
  }

  function send(score: Score) {
    submit(props, at, score, before.revision);
    done();
  }

  return (
    <form class="score-form" onSubmit={save}>
      <div class="sides">
        {[first, 1 - first].map((each) => (
          <label key={each} data-team={each} data-chosen={each === side || undefined}>
            <span>{card.sides[each]}</span>
            <input
              inputMode="none" // The pad below stands in for the phone's keyboard.
              autocomplete="off"
              placeholder="–"
              value={typed[each]}
              onFocus={() =>
                setSide(each)}
              onClick={() =>
                setSide(each)}
              onInput={(event) =>
                type(each, event.currentTarget.value)}
            />
          </label>
        ))}
      </div>
      <NumberPad
        label={say("scorecard-points-for", { side: card.sides[side]! })}
        onTap={tap}
      />
      {night.plan.loners && (
        <Loners names={card.names} most={deals ?? target} {...{ loners, first, count }} />
      )}
      {!before.blank && (
        <Button look="quiet" onClick={() => send({ ...card, blank: true })}>
          {say("scorecard-clear")}
        </Button>
      )}
      <footer>
        <div role="alert">
          {isWrong && (
            <p class="caution">{say("scorecard-out-of-range", { most: NIGHT_LIMITS.points })}</p>
          )}
          {isTied && <p class="caution">{say("scorecard-tied")}</p>}
          {hasMovedOn && <p class="caution">{say("scorecard-moved-on")}</p>}
          {doubt && <p class="caution">{doubt} {say("scorecard-is-it-right")}</p>}
          {card.revision > before.revision && (
            <p class="caution">
              {rich(card.by ? "scorecard-just-entered" : "scorecard-someone-just-entered", {
                name: card.by ?? "",
                score: scoreInWords(card, card),
              })}
            </p>
          )}
        </div>
        <Button type="submit" look="primary" disabled={!isWhole || isTied}>
          {say(doubt ? "scorecard-save-anyway" : "scorecard-save")}
        </Button>
      </footer>
    </form>
  );
}

interface LonersProps {
  names: string[];
  loners: number[];
  most: number;
  first: number;
  count: (seat: number, step: number) => void;
}

/** In seat order, which puts each side's two players in its own column. */
function Loners({ names, loners, most, first, count }: LonersProps) {
  return (
    <section class="loners" aria-label={say("party-loners")}>
      <h3>{say("party-loners")}</h3>
      {[first, 1 - first, 2 + first, 3 - first].map((seat) => (
        <div key={seat}>
          <bdi>{names[seat]}</bdi>
          <Button
            aria-label={say("scorecard-loner-fewer", { name: names[seat]! })}
            disabled={loners[seat] === 0}
            onClick={() => count(seat, -1)}
          >
            −
          </Button>
          <output>{loners[seat]}</output>
          <Button
            aria-label={say("scorecard-loner-more", { name: names[seat]! })}
            disabled={loners[seat]! >= most}
            onClick={() => count(seat, 1)}
          >
            +
          </Button>
        </div>
      ))}
    </section>
  );
}
