import { render } from "preact";
import { App } from "./App.tsx";
import { keepDocumentInStep } from "./state/document.ts";
import { followRoute } from "./state/visit.ts";

followRoute();
keepDocumentInStep();
render(<App />, document.getElementById("app")!);
