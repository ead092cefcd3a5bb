import { signal } from "@preact/signals";
import type { View } from "../protocol/messages.gen.ts";
import { session } from "./session.ts";

/** The latest view that had a `last_trick`, kept because the server clears that at each deal. */
export const viewOfLastTrick = signal<View | undefined>(undefined);

session.room.subscribe((room) => {
  const sameGame = room?.view.sheet.length && room.view.table === viewOfLastTrick.peek()?.table;
  if (room?.view.last_trick) viewOfLastTrick.value = room.view;
  else if (!sameGame) viewOfLastTrick.value = undefined;
});
