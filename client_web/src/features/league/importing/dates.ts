/** Reads a date as a spreadsheet or a person writes it, in any of the catalogue's languages. */
import { folded } from "../../../words/folded.ts";
import { LANGUAGES } from "../../../words/sheet-words.ts";

export type Order = "day-first" | "month-first";

const TIME = /(?:t|[\s,]+)(?:(?:at|um|kl\.?|klo|à) )?\d{1,2}(?::| ?h ?)\d\d.*$/;
const PART = /\d+|[\p{L}\p{M}]+/gu;
/** As in "6th of January", "1er mars", "6 de enero" and "2026 r.". */
const LITTLE_WORD = /^(?:\p{L}{1,2}|the|den|del)$/u;
/** A spreadsheet may save 54 as "5.4E+01", which is not the 5th of April. */
const EXPONENT = /\dE[+-]\d/i;
const LONGEST = 50;
const A_LEAP_YEAR = "2000";

function namesOf(date: Date, styles: Intl.DateTimeFormatOptions[], type: string): string[] {
  return LANGUAGES.flatMap(({ language }) =>
    styles.flatMap((style) => new Intl.DateTimeFormat(language, style).formatToParts(date))
  ).filter((part) => part.type === type).flatMap(({ value }) => value.match(PART)!.map(folded));
}

/** Beside a day, Polish and Finnish give a month another ending. */
const MONTHS = Array.from(
  { length: 12 },
  (_, month) =>
    namesOf(new Date(2000, month), [{ month: "long" }, { month: "long", day: "numeric" }, {
      month: "short",
    }], "month"),
);
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7]
  .flatMap((day) => namesOf(new Date(2000, 0, day), [{ weekday: "long" }], "weekday"));

/** Counts from 1. A name may be cut short, if that leaves only one month that it could be. */
export function monthNamed(word: string): number | undefined {
  const wanted = folded(word).replace(/\.$/, "");
  if (!/^\p{L}{3,}$/u.test(wanted)) return undefined;
  const exact = MONTHS.findIndex((names) => names.includes(wanted));
  const begun = MONTHS.filter((names) => names.some((name) => name.startsWith(wanted)));
  if (exact >= 0) return exact + 1;
  return begun.length === 1 ? MONTHS.indexOf(begun[0]!) + 1 : undefined;
}

interface Written {
  year?: string;
  month: number;
  day: number;
}

function written(cell: string, order: Order): Written | undefined {
  if (cell.length > LONGEST || !/\d/.test(cell) || EXPONENT.test(cell)) return undefined;
  const parts = cell.normalize("NFKC").toLowerCase().replace(TIME, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3").match(PART) ?? [];
  const numbers = parts.filter((part) => /^\d/.test(part));
  const words = parts.filter((part) => !/^\d/.test(part) && !LITTLE_WORD.test(part));
  // "mar." is both March and a Tuesday, and a weekday comes before the month.
  const named = numbers.length < 3 ? words.filter(monthNamed).pop() : undefined;
  if (named) words.splice(words.lastIndexOf(named), 1);
  const isWeekday = (word: string) => WEEKDAYS.some((name) => name.startsWith(folded(word)));
  if (!words.every(isWeekday) || numbers.length > 3) return undefined;
  const isYearFirst = numbers[0]?.length === 4;
  const year = isYearFirst ? numbers.shift() : numbers.splice(named ? 1 : 2)[0];
  if (numbers.length !== (named ? 1 : 2)) return undefined;
  const [one, other] = numbers.map(Number) as [number, number];
  if (named) return { year, month: monthNamed(named)!, day: one };
  return order === "day-first" && !isYearFirst
    ? { year, month: other, day: one }
    : { year, month: one, day: other };
}

/** As 2026-01-06. The order matters only where the day and the month are both numbers. */
export function readDate(cell: string, order: Order, today: string): string | undefined {
  const date = written(cell, order);
  if (!date?.year || !/^(?:19|20)?\d\d$/.test(date.year)) return undefined;
  // Scores are of the past, so 98 is 1998. Next year is more likely a slip, and is queried.
  const isLastCentury = 2000 + Number(date.year) > Number(today.slice(0, 4)) + 10;
  return dateOf(date.year.padStart(4, isLastCentury ? "19" : "20"), date);
}

/** Reads a date that has no year, as "01-06". */
export function readDay(cell: string, order: Order): string | undefined {
  const date = written(cell, order);
  return date && !date.year ? dateOf(A_LEAP_YEAR, date)?.slice(5) : undefined;
}

export function dateOf(year: string, { month, day }: Written): string | undefined {
  const date = new Date(Date.UTC(Number(year), month - 1, day));
  // The 31st of February would otherwise become a day in March.
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}

export function isDate(cell: string): boolean {
  return [inOrder(cell, "day-first"), inOrder(cell, "month-first")].some((it) => it?.length === 10);
}

export function isDateOrDay(cell: string): boolean {
  return Boolean(inOrder(cell, "day-first") ?? inOrder(cell, "month-first"));
}

/** The order in which more of the cells are dates. None if both read as many, but differently. */
export function orderOf(cells: Iterable<string>): Order | undefined {
  const readings = [...new Set(cells)]
    .map((cell) => [inOrder(cell, "day-first"), inOrder(cell, "month-first")]);
  const lead = readings.filter(([dayFirst]) => dayFirst).length -
    readings.filter(([, monthFirst]) => monthFirst).length;
  if (lead !== 0) return lead > 0 ? "day-first" : "month-first";
  return readings.every(([one, other]) => one === other) ? "day-first" : undefined;
}

/** Only for comparing, since the century may be wrong. */
function inOrder(cell: string, order: Order): string | undefined {
  return readDate(cell, order, A_LEAP_YEAR) ?? readDay(cell, order);
}
