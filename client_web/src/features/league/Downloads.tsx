import { useState } from "preact/hooks";
import type { LeagueView } from "../../protocol/messages.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { type Row, saveCsv } from "../../ui/csv.ts";
import { saveWorkbook } from "../../ui/workbook.ts";
import { say } from "../../words/say.ts";
import { type LeagueProps, listScores, report } from "./desk.ts";
import { scoreRows, tableRows } from "./download-rows.ts";
import { seasonOf } from "./words.ts";

export function Downloads({ league }: LeagueProps) {
  const [isFetching, setIsFetching] = useState(false);
  const title = fileTitle(league);

  async function withScores(save: (scores: Row[]) => unknown) {
    setIsFetching(true);
    await listScores(league).then(({ scores }) => save(scoreRows(league, scores)), report);
    setIsFetching(false);
  }

  const saveBoth = (scores: Row[]) =>
    saveWorkbook(title, [
      { title: say("league-download-table"), rows: tableRows(league) },
      { title: say("league-download-scores"), rows: scores },
    ]);
  const saveTable = () => saveCsv(say("league-csv-table-file", { title }), tableRows(league));
  const saveScores = (scores: Row[]) => saveCsv(say("league-csv-scores-file", { title }), scores);

  return (
    <>
      <Button icon="download" disabled={isFetching} onClick={() => withScores(saveBoth)}>
        {say("save-workbook")}
      </Button>
      <h3>{say("save-csv")}</h3>
      <div class="button-row">
        <Button icon="download" onClick={saveTable}>{say("league-download-table")}</Button>
        <Button icon="download" disabled={isFetching} onClick={() => withScores(saveScores)}>
          {say("league-download-scores")}
        </Button>
      </div>
    </>
  );
}

function fileTitle(league: LeagueView): string {
  const words = `${league.name} ${seasonOf(league).name}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.join("-") || league.code;
}
