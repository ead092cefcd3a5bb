/** The study's screens, in four chunks that share one part of the catalogue. */
import { session } from "../../session/current.ts";
import { chunk } from "../../ui/chunk.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { navigate, route } from "../../ui/navigation/route.ts";
import { say } from "../../words/say.ts";
import { leave } from "./leave.ts";

const review = chunk("review", () => import("./review/screens.ts"), ["study"]);
const editor = chunk("editor", () => import("./editor/EditorPage.tsx"), ["study"]);
const practice = chunk("practice", () => import("./practice/screens.tsx"), ["study"]);
const puzzles = chunk("puzzles", () => import("./puzzles/PuzzlePage.tsx"), ["study"]);

/** A finished game by its link; or, without one, a file from the reader's device. */
export function ReviewPage({ replay }: { replay?: string }) {
  const screens = review.screens();
  if (!screens) return <review.LoadingPage title={say("study-page-title")} />;
  return replay ? <screens.SavedGame key={replay} replay={replay} /> : <screens.OpenedFile />;
}

/** It reads the address once, so each new route, such as a pasted link, opens it afresh. */
export function HandEditor() {
  const screens = editor.screens();
  if (!screens) return <editor.LoadingPage title={say("home-hand")} />;
  return <screens.EditorPage key={route.value} />;
}

/** It too reads the address once. */
export function PuzzlePage() {
  const screens = puzzles.screens();
  if (!screens) return <puzzles.LoadingPage title={say("study-puzzles")} />;
  return <screens.PuzzlePage key={route.value} />;
}

export function PracticePage({ replay }: { replay: string }) {
  const screens = practice.screens();
  if (!screens) return <practice.LoadingPage title={say("over-learn")} />;
  return <screens.FromLink key={replay} replay={replay} />;
}

/** A review or practice, over the room that the player is in. */
export function RoomReview() {
  const wanted = route.value.page === "room" && route.value.review;
  const room = session.room.value;
  if (!wanted || !room) return null;
  const { replay, practising } = wanted;
  const { screens, Loading } = practising ? practice : review;
  const AtTable = screens()?.AtTable;
  if (AtTable) return <AtTable key={replay} replay={replay} room={room} onClose={leave} />;
  return (
    <Dialog title={say(practising ? "over-learn" : "study-title")} onClose={leave}>
      <Loading />
    </Dialog>
  );
}

export function reviewDeal(row: number) {
  const replay = session.room.value?.view.replay;
  navigate(`${replay ? `/g/${replay}` : ""}#deal=${row + 1}`);
}
