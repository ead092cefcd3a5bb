import { render } from "preact";
import { App } from "./App.tsx";
import { watchDeals } from "./fairness/watch.ts";
import { rememberGames } from "./review/recent.ts";
import { keepDocumentInStep } from "./state/document.ts";
import { followRoute } from "./state/visit.ts";
import { guardTaps } from "./ui/tap-guard.ts";

guardTaps();
followRoute();
keepDocumentInStep();
watchDeals();
rememberGames();
render(<App />, document.getElementById("app")!);
