/** Screens that most visitors never see are fetched, with their styles, when first shown. */
import { signal } from "@preact/signals";
import { Button } from "./Button.tsx";

/** By folder of `src/`, the address of its `chunk.css`. The build fills this in. */
declare const STYLESHEETS: Record<string, string>;

export function chunk<Screens>(folder: string, fetchCode: () => Promise<Screens>) {
  const loaded = signal<Screens | undefined>(undefined);
  const failed = signal(false);
  let asked = false;

  /** Undefined until they have arrived. The component that asked is then drawn again. */
  function screens(): Screens | undefined {
    if (!asked) {
      asked = true;
      Promise.all([fetchCode(), fetchStyles(STYLESHEETS[folder])])
        .then(([code]) => loaded.value = code, () => failed.value = true);
    }
    return loaded.value;
  }

  function Loading() {
    if (!failed.value) return <p role="status">Loading…</p>;
    // A browser may remember that an import failed for as long as the page is open.
    return (
      <>
        <p role="alert">The {folder} could not be loaded. Check your connection.</p>
        <Button look="primary" onClick={() => location.reload()}>Try again</Button>
      </>
    );
  }

  return { screens, Loading };
}

function fetchStyles(href: string | undefined) {
  return href && new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
