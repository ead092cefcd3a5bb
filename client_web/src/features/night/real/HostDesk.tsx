import * as v from "valibot";
import { openPanel } from "../../../room/panel.ts";
import { command } from "../../../session/current.ts";
import { stored } from "../../../session/kept/stored.ts";
import { Button } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { say } from "../../../words/say.ts";
import type { NightProps } from "../places.ts";
import { Resume } from "../Resume.tsx";

const LENGTHS = [5, 8, 10, 12, 15, 20, 25, 30, 45, 60];

const minutes = stored("round-minutes", v.picklist(LENGTHS), 15);

/** What a host reaches for in most rounds. The rest is under "Host controls". */
export function HostDesk({ night }: NightProps) {
  const seconds = night.timer ? null : minutes.value * 60;
  return (
    <Sheet title={say("night-desk")}>
      <Select
        label={say("night-timer")}
        value={minutes.value}
        options={LENGTHS.map((value) => ({
          value,
          label: say("night-timer-minutes", { minutes: value }),
        }))}
        onChange={(value) => minutes.value = value}
      />
      <div class="button-row">
        <Button onClick={() => command({ type: "set_timer", seconds })}>
          {say(night.timer ? "night-timer-clear" : "night-timer-start")}
        </Button>
        {night.paused
          ? <Resume />
          : (
            <Button onClick={() => command({ type: "pause", paused: true })}>
              {say("night-pause")}
            </Button>
          )}
        <Button icon="people" onClick={() => openPanel("people")}>
          {say("night-change-players")}
        </Button>
        <Button onClick={() => openPanel("hostControls")}>{say("menu-host")}</Button>
      </div>
    </Sheet>
  );
}
