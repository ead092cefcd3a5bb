/** Where people are in a night. The schedule is made of places, and the roster fills them. */
import type { Entrant, NightTable, NightView } from "../../protocol/messages.gen.ts";
import type { Team } from "../../protocol/seats.ts";
import type { Room } from "../../session/socket/session.ts";
import { markedName } from "./names.ts";

export interface NightProps {
  room: Room;
  night: NightView;
}

export interface PlaceProps extends NightProps {
  entrant: Entrant;
  place: number;
}

/** The people on the roster. Someone who was dropped is only finishing their round. */
export function players({ roster }: NightView): Entrant[] {
  return roster.filter(({ member, dropped }) => member !== null && !dropped);
}

export function placeOf(night: NightView, member: number): number | undefined {
  const place = night.roster.findIndex((entrant) => entrant.member === member && !entrant.dropped);
  return place < 0 ? undefined : place;
}

/** False for a place that was left empty, and that no bot plays in this round. */
export function isInUse(night: NightView, place: number): boolean {
  return night.roster[place]?.member !== null || night.byes.includes(place) ||
    night.tables.some(({ places }) => places.includes(place));
}

export function hasBotsPlace(night: NightView): boolean {
  return night.roster.some(({ member }, place) => member === null && isInUse(night, place));
}

/** Who took the viewer's place, if the host gave it away. */
export function substituteFor({ room, night }: NightProps): string | undefined {
  return night.substituted.find(({ member }) => member === room.member)?.by;
}

export function pairAt(night: NightView, table: NightTable, team: Team): string[] {
  return table.places.filter((_, seat) => seat % 2 === team).map((place) => nameAt(night, place));
}

export function nameAt(night: NightView, place: number): string {
  const entrant = night.roster[place];
  return entrant ? markedName(entrant) : "";
}

interface Assignment {
  table: number;
  side: number;
  partner: string;
  opponents: string[];
}

/** Someone's game in this round. Nothing if they sit it out, or only watch. */
export function assignmentOf(night: NightView, member: number): Assignment | undefined {
  const place = night.roster.findIndex((entrant) => entrant.member === member);
  const table = night.tables.findIndex(({ places }) => places.includes(place));
  const places = night.tables[table]?.places;
  if (!places) return undefined;
  const across = (steps: number) => nameAt(night, places[(places.indexOf(place) + steps) % 4]!);
  return {
    table,
    side: places.indexOf(place) % 2,
    partner: across(2),
    opponents: [across(1), across(3)],
  };
}
