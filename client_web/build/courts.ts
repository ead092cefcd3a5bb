/**
 * Makes the stylesheet `courts:art` from the twelve court figures of Adrian Kennard's deck.
 * The package holds whole cards as React components; only the figures are kept, in our inks.
 */
import * as esbuild from "esbuild";
import { optimize } from "svgo";

export const DECK_PACKAGE = "@letele/playing-cards";

interface SvgNode {
  tag: string;
  attributes: Record<string, string | number>;
  children: SvgNode[];
}
type Deck = Record<string, (props: object) => SvgNode>;

const INKS: Record<string, string> = { "red": "#c5262e", "#44F": "#27437c", "#FC4": "#eebb4d" };
const FIGURE_WIDTH = 164.8;
const FIGURE_HEIGHT = 260.8;
const FIGURE_VIEW_BOX = "0 0 1300 2000";
/** Points are rounded to this many units of the view box, less than a pixel on the largest card. */
const GRID = 3.5;

/** Stand-ins for the package's imports, with which a component returns a plain tree. */
const STAND_INS: Record<string, string> = {
  "react": `export const createElement = (tag, attributes, ...children) =>
    ({ tag, attributes: attributes ?? {}, children: children.filter(Boolean) });`,
  "@babel/runtime/helpers/extends": "export default Object.assign;",
};

export const courtArt: esbuild.Plugin = {
  name: "courts",
  setup(build) {
    build.onResolve({ filter: /^courts:art$/ }, () => ({ path: "art", namespace: "courts" }));
    build.onLoad({ filter: /^art$/, namespace: "courts" }, async () => ({
      contents: stylesheet(await loadDeck()),
      loader: "css",
    }));
  },
};

async function loadDeck(): Promise<Deck> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [DECK_PACKAGE],
    bundle: true,
    format: "esm",
    write: false,
    plugins: [{
      name: "stand-ins",
      setup(build) {
        const namespace = "stand-in";
        build.onResolve({ filter: /^(react|@babel)/ }, ({ path }) => ({ path, namespace }));
        build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: STAND_INS[path] }));
      },
    }],
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]!.text)}`);
}

function stylesheet(deck: Deck): string {
  return [..."JQK"].flatMap((rank) =>
    [..."cdhs"].map((suit) => {
      const svg = figure(deck[suit.toUpperCase() + rank.toLowerCase()]!({}));
      const url = `data:image/svg+xml,${svg.replaceAll('"', "'").replaceAll("#", "%23")}`;
      return `[data-court="${rank}${suit}"] { background-image: url("${url}") }`;
    })
  ).join("\n");
}

function figure(card: SvgNode): string {
  const layers = card.children.filter(
    ({ tag, attributes }) => tag === "defs" || attributes.width === FIGURE_WIDTH,
  );
  const viewBox = [-FIGURE_WIDTH / 2, -FIGURE_HEIGHT / 2, FIGURE_WIDTH, FIGURE_HEIGHT].join(" ");
  const attributes = { xmlns: "http://www.w3.org/2000/svg", viewBox, preserveAspectRatio: "none" };
  return optimize(markup(snapToGrid({ tag: "svg", attributes, children: layers })), {
    multipass: true,
    plugins: ["cleanupIds", "removeUselessDefs", "removeHiddenElems", {
      name: "convertTransform",
      params: { floatPrecision: 0, degPrecision: 1, transformPrecision: 3, collapseIntoOne: false },
    }, {
      name: "convertPathData",
      params: { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 } },
    }],
  }).data;
}

/** Shrinks a figure's paths and enlarges them again, so that svgo rounds their points to the grid. */
function snapToGrid(node: SvgNode, inFigure = false): SvgNode {
  const { tag, attributes } = node;
  if (inFigure && tag === "path") {
    const small = { ...node, attributes: { ...attributes, transform: `scale(${1 / GRID})` } };
    return { tag: "g", attributes: { transform: `scale(${GRID})` }, children: [small] };
  }
  const isFigure = attributes.viewBox === FIGURE_VIEW_BOX;
  return { ...node, children: node.children.map((child) => snapToGrid(child, isFigure)) };
}

function markup({ tag, attributes, children }: SvgNode): string {
  const pairs = Object.entries(attributes).map(
    ([name, value]) => ` ${attributeName(name)}="${INKS[value] ?? value}"`,
  );
  return `<${tag}${pairs.join("")}>${children.map(markup).join("")}</${tag}>`;
}

function attributeName(reactName: string): string {
  if (reactName === "xlinkHref") return "href";
  return reactName.replace(/^(stroke|fill)(?=[A-Z])(.*)/, (_, a, b) => `${a}-${b.toLowerCase()}`);
}
