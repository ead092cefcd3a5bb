import { Button } from "../../ui/Button.tsx";
import { type Row, saveCsv } from "../../ui/csv.ts";
import { saveWorkbook } from "../../ui/workbook.ts";
import { say } from "../../words/say.ts";

export function SaveStandings({ rows }: { rows: Row[] }) {
  const name = say("night-file");
  const tabs = [{ title: say("night-standings"), rows }];
  return (
    <>
      <Button icon="download" onClick={() => saveWorkbook(name, tabs)}>
        {say("save-workbook")}
      </Button>
      <Button icon="download" onClick={() => saveCsv(name, rows)}>{say("save-csv")}</Button>
    </>
  );
}
