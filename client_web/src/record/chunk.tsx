import { Message } from "../screens/Message.tsx";
import { chunk } from "../ui/chunk.tsx";

const { screens, Loading } = chunk("record", () => import("./RecordPage.tsx"));

export function RecordPage() {
  const record = screens();
  if (record) return <record.RecordPage />;
  return (
    <Message title="Your record">
      <Loading />
    </Message>
  );
}
