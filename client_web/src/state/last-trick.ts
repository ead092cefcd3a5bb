import { signal } from "@preact/signals";
import type { View } from "../protocol/messages.gen.ts";
import { session } from "./session.ts";

/** The latest view with a finished trick. The server forgets a deal's last at the next deal. */
export const viewOfLastTrick = signal<View | undefined>(undefined);

session.room.subscribe((room) => {
  const sameGame = room?.view.sheet.length && room.view.table === viewOfLastTrick.peek()?.table;
  if (room?.view.last_trick) viewOfLastTrick.value = room.view;
  else if (!sameGame) viewOfLastTrick.value = undefined;
});
