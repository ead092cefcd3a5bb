/** Prints axe-core, for the browser tests to run inside the page. */
import axe from "axe-core";

console.log(axe.source);
