import { useRef } from "preact/hooks";
import type { Board, OwnFinish } from "../../protocol/messages.gen.ts";
import { publicOrigin } from "../../session/current.ts";
import { Button } from "../../ui/Button.tsx";
import { copyFrom, LocalOnlyWarning, ShareButton } from "../../ui/ShareLink.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { say } from "../../words/say.ts";
import { dayName, pathOf } from "./days.ts";
import { Margin } from "./Margin.tsx";
import { placeWords, shareText } from "./words.ts";

export function Outcome({ board, finish }: { board: Board; finish: OwnFinish }) {
  const { challenge, streak, is_open } = board;
  return (
    <Sheet title={challenge.is_daily ? dayName(challenge.code) : say("daily-result")}>
      <div class="outcome">
        <Margin points={finish.margin} />
        <div>
          <strong>{placeWords(board)}</strong>
          <p class="help">{say("daily-margin-help")}</p>
          {streak > 0 && <p class="streak">{say("daily-streak", { days: streak })}</p>}
        </div>
      </div>
      {is_open && (
        <Share
          text={shareText(board, finish.margin)}
          link={publicOrigin.value + pathOf(challenge)}
        />
      )}
    </Sheet>
  );
}

function Share({ text, link }: { text: string; link: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const whole = `${text} ${link}`;
  return (
    <>
      <textarea
        ref={field}
        class="dare"
        aria-label={say("daily-share-label")}
        value={whole}
        readOnly
      />
      <div class="button-row">
        <Button look="primary" icon="link" onClick={() => copyFrom(field.current!, "text")}>
          {say("daily-copy")}
        </Button>
        <ShareButton data={{ text: whole }} />
      </div>
      <LocalOnlyWarning link={link} />
    </>
  );
}
