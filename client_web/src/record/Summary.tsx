import type { Profile } from "../protocol/messages.gen.ts";
import { playerName } from "../state/preferences.ts";
import { longDate, percent, streakLine } from "./words.ts";

export function Summary({ profile }: { profile: Profile }) {
  const { games, wins, streaks, since } = profile;
  const figures = {
    Games: games.toLocaleString(),
    Wins: wins.toLocaleString(),
    "Win rate": percent(wins, games),
  };
  return (
    <>
      <p class="help record-since">
        {playerName.value ? <bdi>{playerName.value}</bdi> : "You"}, since {longDate(since!)}
      </p>
      <dl class="record-figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p>{streakLine(streaks)}</p>
    </>
  );
}
