import { chunk } from "../../ui/chunk.tsx";
import { say } from "../../words/say.ts";

const { screens, LoadingPage } = chunk("league", () => import("./screens.ts"));

/** Without a code, the form that starts one. */
export function LeaguePage({ code }: { code?: string }) {
  const league = screens();
  if (league) return code ? <league.LeaguePage key={code} code={code} /> : <league.StartLeague />;
  return <LoadingPage title={say("league-title")} />;
}
