/** Most visitors never review, so its code is fetched only when it is first shown. */
import { signal } from "@preact/signals";
import { Button } from "../ui/Button.tsx";

const loaded = signal<typeof import("./screens.ts") | undefined>(undefined);
const failed = signal(false);

/** Undefined until it has arrived. The component that asked is then drawn again. */
export function reviewScreens() {
  if (!loaded.value) {
    import("./screens.ts").then((screens) => loaded.value = screens, () => failed.value = true);
  }
  return loaded.value;
}

export function Loading() {
  if (!failed.value) return <p role="status">Loading…</p>;
  // A browser may remember that an import failed for as long as the page is open.
  return (
    <>
      <p role="alert">The review could not be loaded. Check your connection.</p>
      <Button look="primary" onClick={() => location.reload()}>Try again</Button>
    </>
  );
}
