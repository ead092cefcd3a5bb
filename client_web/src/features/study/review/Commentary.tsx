import type { Moment, View } from "../../../protocol/messages.gen.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card, CardBack } from "../../../ui/cards/Card.tsx";
import { choiceWords } from "../../../words/choices.ts";
import { outcomeStory } from "../../../words/narration.ts";
import { seatName } from "../../../words/players.ts";
import { rich } from "../../../words/rich.ts";
import { say, sayForServer } from "../../../words/say.ts";
import { TAGS } from "../coaching/tags.tsx";
import { Choices } from "./Choices.tsx";
import { CoachProgress } from "./CoachProgress.tsx";
import type { Path, Study } from "./study.ts";

interface Props {
  study: Study;
  path: Path;
  moment: Moment;
  view: View;
  /** A large screen shows the coach's progress in the chart's place. */
  isRoomy: boolean;
  onReport: () => void;
}

/** What happens at this moment, and what the coach and the file have to say about it. */
export function Commentary({ study, path, moment, view, isRoomy, onReport }: Props) {
  const { deal, line, branch, tried } = path;
  const step = study.step.value;
  const verdicts = branch === undefined ? study.verdicts.value[deal] : undefined;
  const verdict = verdicts?.find((verdict) => verdict.step === step);
  const isAwaited = study.coached.value && !study.progress.value && !study.verdicts.value[deal];
  const ending = line.result ? outcomeStory(view, line.result) : say("study-file-stops");
  return (
    <div class="commentary" key={`${deal} ${step}`} tabIndex={0}>
      {!isRoomy && <CoachProgress study={study} />}
      {isAwaited && <p class="help">{say("exercise-thinking")}</p>}
      <div role="status">
        {branch !== undefined && (
          <p class="what-if">
            <b>{say(tried ? "study-if-experts" : "study-file-alternative")}</b> {ending}{" "}
            {line.guessed && say("study-guessed")}
          </p>
        )}
        <p>
          {moment.action && moment.to_act !== null
            ? rich("study-choice-made", {
              name: seatName(view, moment.to_act),
              choice: choiceWords(moment.action, moment),
            }, TAGS)
            : branch === undefined && ending}
        </p>
        {verdict?.why && (
          <p class="flagged">
            <b>⚑ {say("study-cost", { loss: verdict.loss })}</b>{" "}
            {sayForServer(verdict.why_sentences, verdict.why)}
          </p>
        )}
        {moment.comments.map((text, index) => (
          <blockquote key={index}>
            {sayForServer(moment.comments_sentences[index], text)}
          </blockquote>
        ))}
      </div>
      {branch !== undefined && (
        <Button onClick={() => study.show({ deal, step: branch })}>{say("study-real-deal")}</Button>
      )}
      {line.alternatives.map((from, index) =>
        from === step && (
          <Button
            key={index}
            onClick={() => study.show({ deal, step, alternative: index })}
          >
            {say("study-see-alternative")}
          </Button>
        )
      )}
      {moment.legal.length > 1 && (
        <Choices
          moment={moment}
          verdict={verdict}
          onTry={(action) => study.tryAction(action)}
        />
      )}
      {verdicts && !verdict && moment.action && moment.legal.length > 1 && (
        <p class="help">{say("study-not-judged")}</p>
      )}
      <div class="piles">
        <Pile name={say("study-kitty")} cards={moment.kitty} />
        <Pile name={say("study-discards")} cards={moment.discards} />
      </div>
      {study.summary.value && <Button onClick={onReport}>{say("study-whole-game")}</Button>}
    </div>
  );
}

function Pile({ name, cards }: { name: string; cards: (string | null)[] }) {
  if (cards.length === 0) return null;
  const spoken = cards.map((card) => card ? say("card-name", { card }) : say("study-unknown"))
    .join(", ");
  return (
    <div class="pile" role="img" aria-label={say("study-pile", { name, cards: spoken })}>
      {name}
      {cards.map((card, index) =>
        card ? <Card key={card} card={card} /> : <CardBack key={index} />
      )}
    </div>
  );
}
