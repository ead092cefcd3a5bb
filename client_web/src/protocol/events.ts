import type { Patch, Reacted } from "./messages.gen.ts";

export type TableEvent = Patch["events"][number];
export type Reaction = Reacted["reaction"];
