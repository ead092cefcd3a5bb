import { useEffect, useState } from "preact/hooks";
import type { Board } from "../../protocol/messages.gen.ts";
import { session } from "../../session/current.ts";
import { Button } from "../../ui/Button.tsx";
import { Message } from "../../ui/Message.tsx";
import { Link } from "../../ui/navigation/Link.tsx";
import { NoAnswer } from "../../ui/NoAnswer.tsx";
import { Page } from "../../ui/Page.tsx";
import { whileVisible } from "../../ui/while-visible.ts";
import { say } from "../../words/say.ts";
import { dateOf, dayName, today } from "./days.ts";
import { DealByDeal } from "./DealByDeal.tsx";
import { inquiryInto } from "./inquiry.ts";
import { Invitation } from "./Invitation.tsx";
import { Leaderboard } from "./Leaderboard.tsx";
import { NewChallenge } from "./NewChallenge.tsx";
import { Outcome } from "./Outcome.tsx";

export function ChallengePage({ code }: { code?: string }) {
  const [date, setDate] = useState(today);
  // A phone that wakes on this page in the morning should show the new day.
  useEffect(() => whileVisible(() => setDate(today())), []);
  if (code === "new") return <NewChallenge />;
  return <OneChallenge key={code ?? date} code={code ?? date} />;
}

function OneChallenge({ code }: { code: string }) {
  const [inquiry] = useState(() => inquiryInto(code));
  const refresh = () => inquiry.refresh();
  useEffect(() => {
    refresh();
    // Not while there is no board, since each ask may be a wrong guess or need the passphrase.
    return whileVisible(() => inquiry.board.peek() && session.live.peek() && refresh());
  }, []);

  const [board, failure] = [inquiry.board.value, inquiry.failure.value];
  const trouble = failure && (
    <>
      <p role="alert">{failure}</p>
      <Button onClick={refresh}>{say("try-again")}</Button>
    </>
  );
  if (!board) {
    return (
      <Message title={say(failure ? "daily-cannot-open" : "daily-fetching")}>
        {trouble || <NoAnswer />}
      </Message>
    );
  }
  const finish = board.attempt?.finish;
  return (
    <Page
      class="challenge"
      title={say(board.challenge.is_daily ? "daily-title" : "daily-challenge-title")}
    >
      <div class="columns">
        <div>
          {finish ? <Outcome board={board} finish={finish} /> : <Invitation board={board} />}
        </div>
        <div>
          <Leaderboard board={board} onChange={refresh} />
        </div>
      </div>
      {finish && <DealByDeal finish={finish} comparisons={inquiry.comparisons.value} />}
      <footer class="button-row">
        {trouble}
        <Elsewhere board={board} />
      </footer>
    </Page>
  );
}

function Elsewhere({ board: { challenge, streak, attempt } }: { board: Board }) {
  const isToday = challenge.code === today();
  const yesterday = dateOf(new Date(), -1);
  const playedYesterday = isToday && streak > (attempt?.finish ? 1 : 0);
  return (
    <>
      <Link href="/c/new" class="button plain">{say("daily-new")}</Link>
      {!isToday && <Link href="/daily" class="button plain">{say("daily-today")}</Link>}
      {playedYesterday && (
        <Link href={`/c/${yesterday}`} class="button plain">
          {say("daily-earlier-board", { day: dayName(yesterday, true) })}
        </Link>
      )}
    </>
  );
}
