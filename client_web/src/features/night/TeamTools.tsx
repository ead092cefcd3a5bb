import { useState } from "preact/hooks";
import { NIGHT_LIMITS } from "../../protocol/catalogue.ts";
import { Confirm } from "../../session/Confirm.tsx";
import { command } from "../../session/current.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { say } from "../../words/say.ts";
import { assignmentOf, type NightProps, type PlaceProps, players } from "./places.ts";
import { sideName, sideOf, teamAt } from "./teams.ts";
import { TextForm } from "./TextForm.tsx";

type Props = PlaceProps & { done: () => void };

export function TeamNameForm({ night, place, done }: Props) {
  const team = teamAt(night, place);
  if (!team) return null;
  return (
    <TextForm
      label={say("night-team-name")}
      value={team.named ? team.name : ""}
      limit={NIGHT_LIMITS.teamNameLength}
      save={(name) => command({ type: "name_team", place, name })}
      done={done}
    />
  );
}

/** A pair is places 0 and 1, 2 and 3, and so on. The chosen partner is swapped into the other. */
export function Pairing({ night: { roster }, place, done }: Props) {
  const nextDoor = place % 2 === 0 ? place + 1 : place - 1;
  const partner = roster[nextDoor];
  if (!partner) return null;
  const others = roster.filter((_, other) => other !== place);
  return (
    <Select
      label={say("party-partner")}
      value={partner.member}
      options={others.map(({ member, name }) => ({ value: member, label: name }))}
      onChange={(member) => command({ type: "substitute", place: nextDoor, member }).then(done)}
    />
  );
}

/** Makes a team of two people who came late, or who have lost their partners. */
export function LateTeam({ room, night }: NightProps) {
  const [chosen, setChosen] = useState<(number | null)[]>([null, null]);
  const waiting = players(night).filter(({ member }) => !assignmentOf(night, member!));
  const free = [...waiting, ...room.view.spectators];
  if (free.length < 2) return null;
  const members = free.map(({ member }) => member!).filter((member) => chosen.includes(member));
  const options = [
    { value: null, label: say("night-claim-choose") },
    ...free.map(({ member, name }) => ({ value: member, label: name })),
  ];
  const pairUp = async () => await command({ type: "pair_up", members }) && setChosen([null, null]);
  return (
    <details class="more">
      <summary>{say("night-late-team")}</summary>
      <div class="fields">
        {chosen.map((value, index) => (
          <Select
            key={index}
            label={say(index === 0 ? "party-player" : "party-partner")}
            value={value}
            options={options}
            onChange={(member) => setChosen(chosen.map((was, at) => at === index ? member : was))}
          />
        ))}
        <Button disabled={members.length < 2} onClick={pairUp}>{say("night-pair-up")}</Button>
      </div>
    </details>
  );
}

/** A walkover can end the round at once, so this asks first. */
export function Withdrawal({ night, place, done }: Props) {
  const [isAsking, setAsking] = useState(false);
  const team = teamAt(night, place);
  if (!team) return null;
  const withdraw = (place: number) => command({ type: "substitute", place, member: null });
  const label = say("playoff-withdraw");
  if (!isAsking) return <Button onClick={() => setAsking(true)}>{label}</Button>;
  return (
    <Confirm
      yes={label}
      no={say("abandon-no")}
      onYes={() => Promise.all(team.places.map(withdraw)).then(done)}
      onNo={done}
    >
      {say("playoff-withdraw-warning", { team: sideName(sideOf(team)) })}
    </Confirm>
  );
}
