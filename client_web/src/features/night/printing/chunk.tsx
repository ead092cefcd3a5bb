import { chunk } from "../../../ui/chunk.tsx";
import { say } from "../../../words/say.ts";

const { screens, LoadingPage } = chunk("printing", () => import("./PrintPage.tsx"), [
  "printing",
  "party",
]);

export function PrintPage() {
  const printing = screens();
  if (printing) return <printing.PrintPage />;
  return <LoadingPage title={say("print-title")} />;
}
