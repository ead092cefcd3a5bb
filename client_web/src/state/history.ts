/**
 * The browser's history, in which Back closes a dialog before it leaves a page.
 *
 * Opening a dialog adds a spare copy of the page's entry, for Back to use up. A dialog that is closed
 * in another way leaves its spare behind, since going back takes a moment and could undo the next
 * link. The next dialog or page reuses that spare, and Back skips it.
 */

interface Entry {
  /** The spare and the entry under it share a `pair`. */
  state: { pair?: number; spare?: boolean } | null;
  address: string;
}

/** How to close each open dialog, with the top one last. */
const closers: (() => void)[] = [];
/** The entry last seen, because `popstate` does not say which one was left. */
let current = entryNow();

function entryNow(): Entry {
  return { state: history.state, address: location.href };
}

/** Changes the page's address, or what is kept with it, without adding an entry. */
export function amendEntry(address: string, state: object = {}) {
  history.replaceState({ ...history.state, ...state }, "", address);
  current = entryNow();
}

export function addEntry(address: string, state: object) {
  history[history.state?.spare ? "replaceState" : "pushState"](state, "", address);
  current = entryNow();
}

export function goBack(pages = 1) {
  history.go(-pages - (history.state?.spare ? 1 : 0));
}

/** Has Back call `close`, until the function returned is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpare();
  return () => closers.splice(closers.indexOf(close), 1);
}

function addSpare() {
  if (history.state?.spare) return;
  amendEntry(location.href, { pair: Math.random() });
  addEntry(location.href, { ...history.state, spare: true });
}

/** Calls `follow` when Back or Forward has led to another page. */
export function onTravel(follow: () => void) {
  addEventListener("popstate", () => {
    const left = current;
    current = entryNow();
    if (!left.state?.spare || left.state.pair !== current.state?.pair) return follow();
    // The page may have amended its entry since the spare was made.
    amendEntry(left.address, { ...left.state, spare: false });
    if (closers.length > 1) addSpare();
    (closers.at(-1) ?? goBack)();
  });
}
