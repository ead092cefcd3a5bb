import { say } from "../words/say.ts";

/** Stands in for the server's answer, and shows only when that is slow to come. */
export function NoAnswer() {
  return <p class="after-a-while" role="status">{say("no-answer")}</p>;
}
