/** CSV that opens rightly in a spreadsheet, with names kept as text. */
import { saveFile } from "./save-file.ts";

const BYTE_ORDER_MARK = "\uFEFF"; // Without it, Excel misreads every name that is not ASCII.

export type Row = (string | number)[];

export function saveCsv(name: string, rows: Row[]) {
  saveFile(name, new Blob([csvText(rows)], { type: "text/csv" }));
}

export function csvText(rows: Row[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => row.map(cell).join(",") + "\r\n").join("");
}

/** The text as it was before it was written to a cell. */
export function unescaped(text: string): string {
  return text.startsWith("'") && isLikeAFormula(text.slice(1)) ? text.slice(1) : text;
}

/** A spreadsheet runs text that starts like a formula, quoted or not, unless ' comes first. */
function cell(value: string | number): string {
  if (typeof value === "number" || value === "") return String(value);
  return `"${isLikeAFormula(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

function isLikeAFormula(text: string): boolean {
  return /^[=+\-@\t\r]/.test(text.normalize("NFKC"));
}
