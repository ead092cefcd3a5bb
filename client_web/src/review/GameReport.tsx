import type { ComponentChildren } from "preact";
import type { GameSummary, Outline } from "../protocol/messages.gen.ts";
import { Button } from "../ui/Button.tsx";
import { saveFile } from "../ui/save-file.ts";
import { ChanceChart } from "./ChanceChart.tsx";
import { CoachProgress } from "./CoachProgress.tsx";
import type { Place, Study } from "./study.ts";
import { choiceWords, signed } from "./words.ts";

interface Props {
  study: Study;
  outline: Outline;
  linked?: boolean;
  /** Called when the reader picks a moment to look at. */
  onJump: () => void;
  children: ComponentChildren;
}

export function GameReport({ study, outline, linked, onJump, children }: Props) {
  const { names, score, description, notes } = outline;
  const teams = [`${names[0]} and ${names[2]}`, `${names[1]} and ${names[3]}`] as const;
  const summary = study.summary.value;

  function jump(place: Place) {
    study.show(place);
    onJump();
  }

  async function save() {
    const file = await study.file();
    if (file) saveFile(`${outline.title || "euchre"}.egn`, file);
  }

  return (
    <div class="game-report">
      <p>
        <bdi>{teams[0]}</bdi> <b>{score[0]}</b>, <bdi>{teams[1]}</bdi> <b>{score[1]}</b>
      </p>
      {[description, ...notes].map((text) => text && <p key={text} class="help">{text}</p>)}
      <CoachProgress study={study} />
      {summary && <Findings summary={summary} team={teams[0]} jump={jump} />}
      {!summary && !study.progress.value && (
        <Button look="primary" onClick={() => study.coach()}>Ask the coach</Button>
      )}
      {children}
      <Button icon="download" onClick={save}>Download the game</Button>
      {linked && (
        <label>
          Link to this moment
          <input readOnly value={location.href} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </div>
  );
}

function Findings(props: { summary: GameSummary; team: string; jump: (place: Place) => void }) {
  const { summary: { chances, margin, luck, play, players }, team, jump } = props;
  return (
    <>
      <h3>
        Chance of winning for <bdi>{team}</bdi>
      </h3>
      <ChanceChart chances={chances} />
      <p>
        Their margin of {signed(margin, 0)} was <b>{signed(luck, 1)} from the cards</b> and{" "}
        <b>{signed(play, 1)} from the play</b>.
      </p>
      <h3>Costliest choices</h3>
      {players.map(({ seat, name, choices, flagged, costliest }) => (
        <div key={`${seat} ${name}`} class="costliest">
          <p>
            <b>
              <bdi>{name}</bdi>
            </b>: {flagged || "none"} of {choices} choices flagged
          </p>
          {costliest.map((mistake) => (
            <Button
              key={`${mistake.deal} ${mistake.step}`}
              onClick={() => jump(mistake)}
            >
              <span>Deal {mistake.deal + 1}: {choiceWords(mistake.action)}</span>
              <b>{signed(-mistake.loss, 2)}</b>
            </Button>
          ))}
        </div>
      ))}
    </>
  );
}
