import { isHost } from "../../protocol/membership.ts";
import { Invitation, LobbyPage, StartButton } from "../../room/lobby/LobbyPage.tsx";
import { openPanel } from "../../room/panel.ts";
import { NamePrompt } from "../../room/people/NameForm.tsx";
import { command } from "../../session/current.ts";
import { playerName } from "../../session/kept/preferences.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { hostName } from "../../words/players.ts";
import { rich } from "../../words/rich.ts";
import { say } from "../../words/say.ts";
import { BigScreenLink, BroadcastLink } from "./HostControls.tsx";
import { LeagueLink, LeagueObjection } from "./League.tsx";
import { keptOutcomes } from "./outcome.ts";
import { type NightProps, placeOf, players } from "./places.ts";
import { Plan } from "./Plan.tsx";
import { ClaimPrompt, WrongName } from "./real/ClaimPrompt.tsx";
import { Roster } from "./Roster.tsx";

export function NightLobby(props: NightProps) {
  const { room, night } = props;
  const enrolled = placeOf(night, room.member) !== undefined;
  const count = players(night).length;

  const bar = isHost(room)
    ? (
      <>
        <p>{say("night-players-so-far", { count })}</p>
        <StartButton label={say("night-start")} urged={count > 1} />
      </>
    )
    : enrolled
    ? <p>{rich("night-enrolled", { host: hostName(room.view) })}</p>
    : (
      <>
        <p>{say("watch-only")}</p>
        {playerName.value && (
          <Button look="primary" onClick={() => command({ type: "enrol" })}>
            {say("night-enrol")}
          </Button>
        )}
      </>
    );

  return (
    <LobbyPage
      room={room}
      beside={
        <>
          <Sheet title={say("party-players")}>
            <Roster {...props} />
          </Sheet>
          {!isHost(room) && <Invitation room={room} />}
        </>
      }
      bar={bar}
    >
      <NamePrompt
        key={enrolled}
        submit={say(enrolled ? "save" : "night-enrol")}
        urged={!enrolled}
      />
      <ClaimPrompt {...props} />
      <WrongName {...props} />
      {isHost(room) && <Invitation room={room} />}
      <Sheet title={night.plan.title || say("night-evening")}>
        <LeagueObjection {...props} />
        <Plan {...props} />
        <BigScreenLink code={room.code} />
        {isHost(room) && <BroadcastLink {...props} />}
        <LeagueLink {...props} />
        {isHost(room) && night.can_reopen && (
          <Button
            icon="back"
            onClick={() => command({ type: "reopen_night" })}
          >
            {say("night-reopen")}
          </Button>
        )}
        {keptOutcomes(room.code).length > 0 && (
          <Button
            icon="sheet"
            onClick={() => openPanel("earlierResults")}
          >
            {say("menu-earlier")}
          </Button>
        )}
      </Sheet>
    </LobbyPage>
  );
}
