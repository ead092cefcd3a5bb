/** Adds this browser's randomness to each shuffle, and checks the deal once it is over. */
import { untracked } from "@preact/signals";
import { randomHex } from "../net/random.ts";
import type { Room } from "../net/session.ts";
import type { View } from "../protocol/messages.gen.ts";
import { SEATS } from "../protocol/seats.ts";
import { session } from "../state/session.ts";
import { stored } from "../state/stored.ts";
import { toast } from "../state/toasts.ts";
import { check, type Dealt, type Finding, type Witness } from "./check.ts";
import { commitmentTo } from "./shuffle.ts";

const MOST_KEPT = 100;

interface Entry extends Witness {
  finding?: Finding;
  /** The row of the score sheet that the finding is about. */
  row?: string;
}

/** Kept across reloads: a commitment counts only if it was seen before the deal. */
const entries = stored<Entry[]>("shuffles", [], (saved) => [...saved]);
const sent = new Set<string>();

export function watchDeals() {
  session.room.subscribe((room) =>
    room && untracked(() => {
      noteDeal(room.view);
      checkLastDeal(room);
      contribute(room);
    })
  );
  session.ended.subscribe((why) => {
    if (why) untracked(() => [...sent].slice(-1).forEach(withdraw));
  });
}

export function findingFor(room: Room, row: number): Finding | undefined {
  const key = rowKey(room, row);
  return entries.value.filter((entry) => entry.row === key).at(-1)?.finding;
}

function rowKey({ code, view }: Room, row: number): string {
  return JSON.stringify([code, view.sheet[row]]);
}

function entryFor(commitment: string | null): Entry | undefined {
  return entries.value.find((entry) => entry.commitment === commitment);
}

function note(commitment: string, facts: Partial<Entry>) {
  const others = entries.value.filter((entry) => entry.commitment !== commitment);
  entries.value = [...others, { ...entryFor(commitment), ...facts, commitment }].slice(-MOST_KEPT);
}

async function contribute({ member, view }: Room) {
  const commitment = view.next_commitment;
  const plays = view.seats.some((seat) =>
    member === seat.member || member === seat.incoming?.member
  );
  if (!commitment) return;
  if (!plays) return withdraw(commitment);
  if (sent.has(commitment)) return;
  sent.add(commitment);
  const contribution = entryFor(commitment)?.contribution ?? randomHex(32);
  note(commitment, { contribution });
  const answer = await session.send({ type: "contribute", commitment, contribution });
  if (answer.ok) note(commitment, { accepted: true });
  else if (!answer.refusal) sent.delete(commitment);
}

/** The server drops the contribution of someone who stands up, or who plays on another device. */
function withdraw(commitment: string) {
  if (sent.delete(commitment)) note(commitment, { accepted: false });
}

function noteDeal(view: View) {
  if (!view.commitment || entryFor(view.commitment)?.dealt) return;
  const dealt = asDealt(view);
  if (dealt) note(view.commitment, { dealt });
}

/** The viewer's hand, for as long as no card has left it. */
function asDealt({ seat, upcard, rules, bids, ...view }: View): Dealt | undefined {
  const traded = bids.some(({ action }) => /^(swap|give|discard)/.test(action));
  if (seat === null || upcard === null || traded) return undefined;
  const taken = view.upcard_state === "taken" && seat === view.dealer;
  const hand = view.hand.filter((card) => !taken || card !== upcard);
  if (hand.length !== rules.hand_size) return undefined;
  const bots = SEATS.filter((each) => view.seats[each].member === null);
  return { deck: rules.deck!, joker: rules.joker!, seat, hand, upcard, bots };
}

function checkLastDeal(room: Room) {
  const { revealed, phase, commitment, sheet } = room.view;
  if (!revealed) return;
  // Someone who was away as the deal ended can still find it, unless its secret is false.
  const entry = entryFor(phase === "over" ? commitment : commitmentTo(revealed.secret));
  if (!entry || entry.finding) return;
  const finding = check(entry, revealed);
  note(entry.commitment, { finding, row: rowKey(room, sheet.length - 1) });
  if (finding.status === "failed") toast(`That deal failed its check. ${finding.reason}`);
}
