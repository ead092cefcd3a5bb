import { useState } from "preact/hooks";
import { closePanel, openPanel } from "../../room/panel.ts";
import { Confirm } from "../../session/Confirm.tsx";
import { command } from "../../session/current.ts";
import type { Request } from "../../session/socket/outbox.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { roomPath } from "../../ui/navigation/route.ts";
import { say } from "../../words/say.ts";
import { floorOf } from "./floors.ts";
import type { NightProps } from "./places.ts";
import { PrintLink } from "./real/PrintLink.tsx";
import { isPlayoff } from "./teams.ts";

interface Ending {
  /** On the button that leads to the warning. */
  opener: string;
  label: string;
  warning: string;
  request: Request;
}

/** The host's controls while a night is under way. */
export function HostControls({ room, night }: NightProps) {
  const [ending, setEnding] = useState<Ending>();
  const floor = floorOf(night.plan);
  const run = (request: Request) => command(request).then(closePanel);

  if (ending) {
    return (
      <Confirm
        yes={ending.label}
        no={say("abandon-no")}
        onYes={() => run(ending.request)}
        onNo={closePanel}
      >
        {ending.warning} {floor.cutShort(night)}
      </Confirm>
    );
  }
  const endRound: Ending = {
    opener: say("night-end-round-ask"),
    label: say("night-end-round"),
    warning: say("night-end-round-warning"),
    request: { type: "end_round", round: night.round },
  };
  const finish: Ending = {
    opener: say("night-finish-ask"),
    label: say("night-finish"),
    warning: say("night-finish-warning"),
    request: { type: "finish_night" },
  };
  return (
    <>
      <Button onClick={() => run({ type: "pause", paused: !night.paused })}>
        {say(night.paused ? "night-resume" : "night-pause-all")}
      </Button>
      <Button onClick={() => openPanel("people")}>{say(floor.changePlayers)}</Button>
      {(night.phase === "playing" ? [endRound, finish] : [finish]).map((choice) => (
        <Button
          key={choice.label}
          onClick={() => setEnding(choice)}
        >
          {choice.opener}
        </Button>
      ))}
      <BigScreenLink code={room.code} />
      <BroadcastLink room={room} night={night} />
      <Button icon="printer" onClick={() => print()}>
        {say(isPlayoff(night) ? "playoff-print" : "night-print-round")}
      </Button>
      {night.plan.cards === "real" && !isPlayoff(night) && <PrintLink room={room} night={night} />}
    </>
  );
}

export function BigScreenLink({ code }: { code: string }) {
  return (
    <a class="button plain" href={`${roomPath(code)}?screen`} target="_blank" rel="noopener">
      <Icon name="screen" />
      {say("night-screen-open")}
    </a>
  );
}

export function BroadcastLink({ room, night }: NightProps) {
  if (night.plan.cards === "real") return null;
  return (
    <a
      class="button plain"
      href={`${roomPath(room.code)}?broadcast`}
      target="_blank"
      rel="noopener"
    >
      <Icon name="eye" />
      {say("night-broadcast-open")}
    </a>
  );
}
