import { useEffect, useMemo, useState } from "preact/hooks";
import { Message } from "../screens/Message.tsx";
import { navigate } from "../state/route.ts";
import { ask, upload } from "./desk.ts";
import { hashOf, placeIn } from "./place.ts";
import { recentGames } from "./recent.ts";
import { Review } from "./Review.tsx";
import { Study } from "./study.ts";

/** A finished game by its link; or, without one, a file from the reader's device. */
export function ReviewPage({ replay }: { replay?: string }) {
  return replay ? <SavedGame key={replay} replay={replay} /> : <OpenedFile />;
}

function SavedGame({ replay }: { replay: string }) {
  const study = useMemo(() => new Study(() => ask({ type: "open_replay", replay }, "outline")), []);
  useEffect(() => {
    study.begin(placeIn(location.hash));
    const follow = () => study.show(placeIn(location.hash));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const [outline, path, failure] = [study.outline.value, study.path.value, study.failure.value];
  const hash = path && hashOf({ deal: path.deal, step: path.branch ?? study.step.value });
  useEffect(() => {
    // Safari throws if the address changes as fast as a held key repeats.
    const timer = setTimeout(() => hash && history.replaceState(null, "", hash), 150);
    return () => clearTimeout(timer);
  }, [hash]);

  if (!outline || !path) {
    return (
      <Message title={failure ? "This game cannot be opened" : "Opening the game…"}>
        <p>{failure}</p>
      </Message>
    );
  }
  const seat = recentGames.value.find((game) => game.replay === replay)?.seat ?? null;
  return (
    <main aria-label="Review">
      <Review {...{ study, outline, path, seat }} linked onLeave={() => navigate("/")} />
    </main>
  );
}

function OpenedFile() {
  const [study, setStudy] = useState<Study>();

  function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const opened = new Study(() => upload(file));
    setStudy(opened);
    opened.begin({ deal: 0, step: 0 }).then(() => input.value = "");
  }

  const [outline, path] = [study?.outline.value, study?.path.value];
  if (study && outline && path) {
    return (
      <main aria-label="Review">
        <Review {...{ study, outline, path }} seat={null} onLeave={() => setStudy(undefined)} />
      </main>
    );
  }
  const empty = outline?.deals.length === 0 ? "This file has no deals." : undefined;
  const failure = study?.failure.value ?? empty;
  return (
    <Message title="Review a game">
      <p>Open a file in Euchre Game Notation (.egn), to step through it with the coach.</p>
      <label class="button primary file-picker">
        Choose a file
        <input type="file" class="unseen" onChange={(event) => open(event.currentTarget)} />
      </label>
      <p role="status" class={failure && "paper file-failure"}>
        {study && (failure ?? "Reading…")}
      </p>
    </Message>
  );
}
