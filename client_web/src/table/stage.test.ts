import { deepStrictEqual as equal } from "node:assert/strict";
import { mock } from "node:test";
import type { TableEvent } from "../protocol/events.ts";
import { exampleView } from "../protocol/example.ts";
import { Stage } from "./stage.ts";

const won = (card: string): TableEvent => ({
  type: "trick_won",
  trick: { plays: [{ seat: 1, card }], winner: 1 },
});

function staged(
  name: string,
  test: (stage: Stage, show: (...events: TableEvent[]) => void) => void,
) {
  Deno.test(name, () => {
    mock.timers.enable({ apis: ["setTimeout"] });
    const stage = new Stage();
    try {
      test(stage, (...events) => stage.show(events, exampleView()));
    } finally {
      mock.timers.reset();
    }
  });
}

staged("a trick rests, is swept, and is gone", (stage, show) => {
  show(won("Ah"));
  equal(stage.trick.value?.sweeping, false);
  mock.timers.tick(1400);
  equal(stage.trick.value?.sweeping, true);
  mock.timers.tick(400);
  equal(stage.trick.value, undefined);
});

staged("the next lead cuts a trick's rest short", (stage, show) => {
  show(won("Ah"), { type: "acted", seat: 1, action: "play 9c" });
  equal(stage.trick.value?.sweeping, true);
});

staged("a burst of events leaves only the latest, and a new deal leaves nothing", (stage, show) => {
  show(won("Ah"), won("Kh"), won("Qh"));
  equal(stage.trick.value?.plays, [{ seat: 1, card: "Qh" }]);
  show({ type: "acted", seat: 2, action: "order alone" }, { type: "dealt", dealer: 0 });
  equal([stage.trick.value, stage.loner.value], [undefined, undefined]);
});
