import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { stored } from "../state/stored.ts";
import { type NightProps, placeOf } from "./places.ts";

// Stored, because people are most often substituted while their page is closed.
const lastPlace = stored(
  "night-place",
  v.nullable(v.object({ code: v.string(), place: v.number() })),
  null,
);

export function useRememberedPlace({ room: { code, member, view }, night }: NightProps) {
  const place = placeOf(night, member);
  const underWay = view.status === "playing";
  useEffect(() => {
    if (underWay && place !== undefined) lastPlace.value = { code, place };
    else if (!underWay && lastPlace.value?.code === code) lastPlace.value = null;
  }, [place, underWay]);
}

/** The place that the viewer had earlier in this night, if they now have none. */
export function lostPlace({ room, night }: NightProps): number | undefined {
  const last = lastPlace.value;
  const lost = last?.code === room.code && placeOf(night, room.member) === undefined;
  return lost ? last.place : undefined;
}
