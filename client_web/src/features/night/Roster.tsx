import { isHost } from "../../protocol/membership.ts";
import { Moderation } from "../../room/people/Moderation.tsx";
import { Option, PersonRow, roles } from "../../room/people/PersonRow.tsx";
import { Spectators } from "../../room/people/Spectators.tsx";
import { command } from "../../session/current.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { say } from "../../words/say.ts";
import { floorOf } from "./floors.ts";
import { isInUse, type NightProps, placeOf, type PlaceProps } from "./places.ts";
import { mayClaim } from "./real/ClaimPrompt.tsx";
import { isPlayoff, teamAt } from "./teams.ts";
import { LateTeam, Pairing, TeamNameForm, Withdrawal } from "./TeamTools.tsx";

/** Everyone at the night, with what the viewer may do about each. */
export function Roster(props: NightProps) {
  const { room, night } = props;
  const { RosterTools } = floorOf(night.plan);
  return (
    <div class="seating">
      <div class="roster" data-pairs={night.plan.partners === "fixed" || undefined}>
        {night.roster.map((entrant, place) =>
          isInUse(night, place) && <Place key={place} {...{ ...props, entrant, place }} />
        )}
      </div>
      {isHost(room) && night.phase === "lobby" && night.plan.partners === "fixed" && (
        <Button
          icon="shuffle"
          onClick={() => command({ type: "draw_partners" })}
        >
          {say("seating-draw")}
        </Button>
      )}
      {isHost(room) && room.view.status === "playing" && night.plan.partners === "fixed" && (
        <LateTeam {...props} />
      )}
      {isHost(room) && <RosterTools {...props} />}
      <Spectators
        room={room}
        ownAction={night.phase !== "finished" && (
          <Button onClick={() => command({ type: "enrol" })}>{say("night-enrol")}</Button>
        )}
      />
    </div>
  );
}

function Place(props: PlaceProps) {
  const { room, night, entrant: { member, name, away, phoneless, dropped }, place } = props;
  const team = teamAt(night, place);
  const pair = night.plan.partners === "fixed" &&
    (team?.named ? team.name : say("night-pair", { number: Math.floor(place / 2) + 1 }));
  const manageable = phoneless
    ? isHost(room) || night.phase !== "finished" && mayClaim(props)
    : dropped
    ? isHost(room)
    : member !== null || isHost(room) && room.view.spectators.length > 0;
  const state = phoneless
    ? say("night-no-phone")
    : dropped
    ? say("night-dropped")
    : away && say("night-away");
  return (
    <PersonRow
      name={name}
      notes={[pair, ...member === null ? [say("tag-bot")] : roles(room, member), state]}
      token={<Icon name={member === null ? "bot" : "person"} />}
      options={manageable ? (done) => <PlaceOptions {...props} done={done} /> : undefined}
    />
  );
}

function PlaceOptions(props: PlaceProps & { done: () => void }) {
  const { room, night, entrant: { member, name, phoneless, dropped }, place, done } = props;
  const { SeatOptions } = floorOf(night.plan);
  const mine = place === placeOf(night, room.member);
  const substituting = isHost(room) && room.view.status === "playing";
  return (
    <>
      {(isHost(room) || mine) && <TeamNameForm {...props} />}
      {isHost(room) && night.phase === "lobby" && night.plan.partners === "fixed" && (
        <Pairing {...props} />
      )}
      {substituting && room.view.spectators.map((person) => (
        <Option
          key={person.member}
          request={{ type: "substitute", place, member: person.member }}
          label={say("night-give-place", { name: person.name })}
          done={done}
        />
      ))}
      <SeatOptions {...props} />
      {substituting && isPlayoff(night) && <Withdrawal {...props} />}
      {mine && <Option request={{ type: "stand" }} label={say("night-step-out")} done={done} />}
      {member !== null && !mine && !phoneless && !dropped && (
        <Moderation room={room} person={{ member, name }} done={done} />
      )}
    </>
  );
}
