/** Screens that most visitors never see are fetched, with their styles and words, when first shown. */
import { signal } from "@preact/signals";
import { fetchSentences } from "../words/parts.ts";
import { say } from "../words/say.ts";
import { Button } from "./Button.tsx";
import { Message } from "./Message.tsx";

/** The build fills in the address of the one stylesheet that all chunks share. */
declare const LAZY_STYLESHEET: string;
let styles: Promise<unknown> | undefined;

/** `parts` names the parts of the catalogue that the screens say, besides `shared`. */
export function chunk<Screens>(
  folder: string,
  fetchCode: () => Promise<Screens>,
  parts = [folder],
) {
  const loaded = signal<Screens | undefined>(undefined);
  const failed = signal(false);
  let asked = false;

  /** Undefined until they have arrived. The component that asked is then drawn again. */
  function screens(): Screens | undefined {
    if (!asked) {
      asked = true;
      const words = ["shared", ...parts].map(fetchSentences);
      Promise.all([fetchCode(), styles ??= fetchStyles(LAZY_STYLESHEET), ...words])
        .then(([code]) => loaded.value = code, () => failed.value = true);
    }
    return loaded.value;
  }

  function Loading() {
    if (!failed.value) return <p role="status">{say("loading")}</p>;
    // A browser may remember that an import failed for as long as the page is open.
    return (
      <>
        <p role="alert">{say("loading-failed")}</p>
        <Button look="primary" onClick={() => location.reload()}>{say("try-again")}</Button>
      </>
    );
  }

  function LoadingPage({ title }: { title: string }) {
    return (
      <Message title={title}>
        <Loading />
      </Message>
    );
  }

  return { screens, Loading, LoadingPage };
}

export function fetchStyles(href: string) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
