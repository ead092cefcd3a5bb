import type { Room } from "../net/session.ts";
import { Message } from "../screens/Message.tsx";
import { chunk } from "../ui/chunk.tsx";
import { Dialog } from "../ui/Dialog.tsx";

const { screens, Loading } = chunk("learn", () => import("./screens.tsx"));
const TITLE = "Learn from your mistakes";

export function LearnPage({ replay }: { replay: string }) {
  const { FromLink } = screens() ?? {};
  if (FromLink) return <FromLink key={replay} replay={replay} />;
  return (
    <Message title={TITLE}>
      <Loading />
    </Message>
  );
}

export interface RoomLessonProps {
  replay: string;
  /** It goes on beneath the lesson. */
  room: Room;
  backToTable: () => void;
}

export function RoomLesson(props: RoomLessonProps) {
  const { OverRoom } = screens() ?? {};
  if (OverRoom) return <OverRoom key={props.replay} {...props} />;
  return (
    <Dialog title={TITLE} onClose={props.backToTable}>
      <Loading />
    </Dialog>
  );
}
