import type { ComponentChildren } from "preact";
import type { GameSummary, Outline } from "../protocol/messages.gen.ts";
import { seatsOf, type Team } from "../protocol/seats.ts";
import { Button } from "../ui/Button.tsx";
import { saveFile } from "../ui/save-file.ts";
import { signed } from "../words/grammar.ts";
import { ChanceChart } from "./ChanceChart.tsx";
import { CoachProgress } from "./CoachProgress.tsx";
import { fileName } from "./file-name.ts";
import type { Place } from "./place.ts";
import type { Study } from "./study.ts";

interface Props {
  study: Study;
  outline: Outline;
  /** The names under which the reader played. */
  ownNames: string[];
  /** Called when the reader picks a moment to look at. */
  onJump: () => void;
  children: ComponentChildren;
}

export function GameReport({ study, outline, ownNames, onJump, children }: Props) {
  const { names, score, description, notes } = outline;
  const called = (name: string) => ownNames.includes(name) ? "You" : name;
  const team = (team: Team) => seatsOf(team).map((each) => called(names[each])).join(" and ");
  const summary = study.summary.value;

  function jump(place: Place) {
    study.show(place);
    onJump();
  }

  async function save() {
    const file = await study.file();
    if (file) saveFile(fileName(outline), file);
  }

  return (
    <div class="game-report">
      <p>
        <bdi>{team(0)}</bdi> <b>{score[0]}</b>, <bdi>{team(1)}</bdi> <b>{score[1]}</b>
      </p>
      {[description, ...notes].map((text) => text && <p key={text} class="help">{text}</p>)}
      <CoachProgress study={study} />
      {summary && <Findings summary={summary} team={team(0)} called={called} jump={jump} />}
      {!summary && !study.progress.value && (
        <Button look="primary" onClick={() => study.coach()}>Ask the coach</Button>
      )}
      {children}
      {outline.unwritable
        ? <p class="help">{outline.unwritable}</p>
        : <Button icon="download" onClick={save}>Download the game</Button>}
    </div>
  );
}

interface FindingsProps {
  summary: GameSummary;
  team: string;
  called: (name: string) => string;
  jump: (place: Place) => void;
}

function Findings({ summary, team, called, jump }: FindingsProps) {
  const { chances, margin, luck, play, players } = summary;
  return (
    <>
      <h3>
        Chance of winning for <bdi>{team}</bdi>
      </h3>
      <ChanceChart chances={chances} />
      <p>
        That team’s margin of {signed(margin, 0)} was <b>{signed(luck, 1)} from the cards</b> and
        {" "}
        <b>{signed(play, 1)} from the play</b>.
      </p>
      <h3>Flagged choices</h3>
      {players.map(({ seat, name, choices, flagged, mistakes }) => (
        <div key={`${seat} ${name}`} class="costliest">
          <p>
            <b>
              <bdi>{called(name)}</bdi>
            </b>: {flagged || "none"} of {choices} choices flagged
          </p>
          {mistakes.map((mistake) => (
            <Button
              key={`${mistake.deal} ${mistake.step}`}
              onClick={() => jump({ deal: mistake.deal, step: mistake.step })}
            >
              <span>Deal {mistake.deal + 1}: {mistake.words}</span>
              <b>{signed(-mistake.loss, 2)}</b>
            </Button>
          ))}
          {flagged > mistakes.length && <p>And {flagged - mistakes.length} that cost less.</p>}
        </div>
      ))}
    </>
  );
}
