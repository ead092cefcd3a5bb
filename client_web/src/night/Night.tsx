import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { playerName } from "../state/preferences.ts";
import { isBigScreen } from "../state/route.ts";
import { command } from "../state/session.ts";
import { stored } from "../state/stored.ts";
import { BetweenGames } from "./BetweenGames.tsx";
import { BigScreen } from "./BigScreen.tsx";
import { NightLobby } from "./NightLobby.tsx";
import { NightTable } from "./NightTable.tsx";
import { hasBotsPlace, type NightProps, placeOf, substituteFor } from "./places.ts";
import { Results } from "./Results.tsx";

const lastEnrolled = stored("last-night", v.string(), "");

/** A game night is one room. Its phase, and the table in view, decide what is shown. */
export function Night(props: NightProps) {
  const { room, night } = props;
  useEnrolment(props);
  useNewsOfSubstitution(props);
  if (isBigScreen()) return <BigScreen {...props} />;
  if (night.phase === "lobby") return <NightLobby {...props} />;
  if (night.phase === "finished") return <Results {...props} />;
  if (night.phase === "seating" || room.view.table === null) return <BetweenGames {...props} />;
  return <NightTable key={`${night.round} ${room.view.table}`} {...props} />;
}

/** Takes someone who was substituted from their table to the screen that says who has their place. */
function useNewsOfSubstitution(props: NightProps) {
  const substitute = substituteFor(props);
  useEffect(() => {
    if (substitute && props.room.view.table !== null) command({ type: "watch", table: null });
  }, [substitute]);
}

/**
 * Enrols a visitor who has a name. Only once a room, or it would undo their stepping out.
 * If no bot's place is free they choose for themselves, since joining changes everyone's schedule.
 */
function useEnrolment(props: NightProps) {
  const { room, night } = props;
  const enrolled = placeOf(night, room.member) !== undefined;
  const open = night.phase === "lobby" ||
    night.phase !== "finished" && hasBotsPlace(night) && !substituteFor(props);
  const named = playerName.value !== "";
  useEffect(() => {
    if (isBigScreen() || lastEnrolled.value === room.code) return;
    if (enrolled) lastEnrolled.value = room.code;
    else if (named && open) command({ type: "enrol" });
  }, [enrolled, named]);
}
