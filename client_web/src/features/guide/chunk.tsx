import type { ComponentProps } from "preact";
import type { View } from "../../protocol/messages.gen.ts";
import { closePanel } from "../../room/panel.ts";
import { wantsTips } from "../../session/kept/lesson.ts";
import { chunk } from "../../ui/chunk.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { say } from "../../words/say.ts";
import type { Guide as Loaded } from "./Guide.tsx";

const guide = chunk("guide", () => import("./Guide.tsx"), ["guide", "ranking"]);
const lesson = chunk("lesson", () => import("./lesson/screens.tsx"));

export function Guide(props: ComponentProps<typeof Loaded>) {
  const screens = guide.screens();
  return screens ? <screens.Guide {...props} /> : <guide.Loading />;
}

export function LessonPage() {
  const screens = lesson.screens();
  if (screens) return <screens.ByItself />;
  return <lesson.LoadingPage title={say("lesson-title")} />;
}

export function LessonInLobby() {
  const screens = lesson.screens();
  if (screens) return <screens.OverLobby />;
  return (
    <Dialog title={say("lesson-title")} onClose={closePanel}>
      <lesson.Loading />
    </Dialog>
  );
}

/** What a beginner is told at this moment of a real game, if anything. */
export function tipFor(view: View) {
  return wantsTips.value ? lesson.screens()?.tipFor(view) : undefined;
}
