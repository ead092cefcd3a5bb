import { useLayoutEffect, useRef } from "preact/hooks";
import { CardBack } from "../cards/Card.tsx";
import type { View } from "../protocol/messages.gen.ts";
import { parseAction } from "../protocol/notation.ts";
import type { Seat } from "../protocol/seats.ts";
import { centreOf, glide, type Point } from "./motion.ts";
import { TableCard } from "./TableCard.tsx";
import type { Turn } from "./turn.ts";

const DEAL_STAGGER_MS = 70;

interface Props {
  view: View;
  seat: Seat;
  /** Null is a card that is held face down. */
  cards: (string | null)[];
  turn: Turn;
  marked?: string;
  /** Where each card last lay, kept up to date here so that a played card can fly from there. */
  places: Map<string, Point>;
}

export function Hand({ view, seat, cards: held, turn, marked, places }: Props) {
  const leaving = parseAction(turn.sent ?? "").cards;
  const cards = held.filter((card) => card !== null).filter((card) => !leaving.includes(card));
  const unseen = held.filter((card) => card === null).length;
  const element = useSliding(cards, places);
  const resting = view.contract?.sitting_out.includes(seat) && view.to_act !== seat;
  const behaviour = (card: string) =>
    turn.picked ? picking(turn, turn.picked, card) : playing(view, seat, turn, card);

  return (
    <div
      ref={element}
      class="hand"
      role="group"
      aria-label={seat === view.seat ? "Your hand" : `${view.seats[seat].name}’s hand`}
      data-resting={resting || undefined}
      style={{ "--count": cards.length + unseen }}
    >
      {cards.map((card, index) => (
        <button
          type="button"
          key={card}
          class="slot"
          data-card={card}
          data-marked={parseAction(marked ?? "").cards.includes(card) || undefined}
          style={{ "--index": index }}
          {...behaviour(card)}
        >
          <TableCard view={view} card={card} />
        </button>
      ))}
      {Array.from(
        { length: unseen },
        (_, index) => (
          <span key={index} class="slot" style={{ "--index": cards.length + index }}>
            <CardBack />
          </span>
        ),
      )}
    </div>
  );
}

function playing(view: View, seat: Seat, turn: Turn, card: string) {
  const verb = view.phase === "discard" || view.phase === "give" ? view.phase : "play";
  const action = `${verb} ${card}`;
  const choosingCard = view.to_act === seat &&
    turn.usable.some((usable) => usable.startsWith(verb));
  const usable = turn.usable.includes(action);
  return {
    ...turn.control(action, true),
    "data-state": turn.armed === action ? "raised" : usable ? "usable" : choosingCard && "barred",
    "aria-describedby": choosingCard && !usable ? "cannot-be-played" : undefined,
  };
}

function picking(turn: Turn, picked: string[], card: string) {
  const chosen = picked.includes(card);
  const others = picked.filter((other) => other !== card);
  const usable = turn.usable.some((action) => parseAction(action).cards.includes(card));
  return {
    "data-state": chosen ? "raised" : usable ? "usable" : "barred",
    "data-choice": usable || undefined,
    "aria-pressed": chosen,
    disabled: !usable,
    onClick: () => turn.pick(chosen ? others : [...others, card].slice(-3)),
  };
}

/** Deals new cards in from the table, and slides the rest as the hand is sorted or closes up. */
function useSliding(cards: string[], places: Map<string, Point>) {
  const element = useRef<HTMLDivElement>(null);
  const held = useRef<string[]>([]);

  function slots() {
    return [...element.current?.querySelectorAll<HTMLElement>("[data-card]") ?? []];
  }

  useLayoutEffect(() => {
    let dealt = 0;
    for (const slot of slots()) {
      const card = slot.dataset.card!;
      const place = centreOf(slot);
      const before = held.current.includes(card) ? places.get(card) : undefined;
      const from = before ?? { x: innerWidth / 2, y: innerHeight * 0.4 };
      const options = before ? {} : { growing: true, delay: dealt++ * DEAL_STAGGER_MS };
      // The card moves and its button does not, so it can be played while still in flight.
      glide(slot.firstElementChild!, from, place, options);
      places.set(card, place);
    }
    held.current = cards;
  }, [cards.join()]);

  useLayoutEffect(() => {
    const measure = () => slots().forEach((slot) => places.set(slot.dataset.card!, centreOf(slot)));
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);

  return element;
}
