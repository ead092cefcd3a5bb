import type { Reaction } from "../protocol/events.ts";

export const REACTIONS: Record<Reaction, string> = {
  nice: "👏 Nice one!",
  thanks: "🙏 Thanks!",
  oops: "🙈 Oops!",
  wow: "😮 Wow!",
  laugh: "😄 Ha ha!",
  good_game: "🤝 Good game!",
};
