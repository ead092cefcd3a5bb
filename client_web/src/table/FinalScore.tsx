import type { View } from "../protocol/messages.gen.ts";
import { teamsInOrder } from "../protocol/seats.ts";
import { outcomeDetail, outcomeStory } from "../words/narration.ts";
import { teamName } from "../words/players.ts";

/** A finished game's score, and the deal that ended it. */
export function FinalScore({ view }: { view: View }) {
  const lastDeal = view.sheet.at(-1);
  return (
    <>
      <div class="final-score">
        {teamsInOrder(view).map((team) => (
          <p key={team} data-team={team}>
            <strong>{view.score[team]}</strong>
            <bdi>{teamName(view, team)}</bdi>
          </p>
        ))}
      </div>
      {lastDeal && (
        <p class="help">
          {lastDeal.outcome === "made"
            ? `In the last deal: ${outcomeDetail(view, lastDeal)}`
            : outcomeStory(view, lastDeal)}
        </p>
      )}
    </>
  );
}
