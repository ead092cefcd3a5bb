import { chunk } from "../../ui/chunk.tsx";
import { say } from "../../words/say.ts";

const { screens, LoadingPage } = chunk("directory", () => import("./Directory.tsx"));

export function Directory({ page }: { page: "study" | "events" }) {
  const loaded = screens();
  if (loaded) return page === "study" ? <loaded.Study /> : <loaded.Events />;
  return <LoadingPage title={say(page === "study" ? "home-learn" : "home-events")} />;
}
