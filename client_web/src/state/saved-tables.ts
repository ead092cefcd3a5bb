/** The rooms that this browser has been in, for "Continue" on the home page. */
import type { Room } from "../net/session.ts";
import { companyOf } from "../protocol/membership.ts";
import type { View } from "../protocol/messages.gen.ts";
import { teamsInOrder } from "../protocol/seats.ts";
import { stored } from "./stored.ts";

const MOST_SAVED = 4;

export interface SavedTable {
  code: string;
  status: View["status"];
  /** The other people there. None, in a game against bots. */
  company: string[];
  /** The viewer's team first. */
  score: number[];
  night: boolean;
  visited: number;
}

export const savedTables = stored<SavedTable[]>("tables", [], (saved) => [...saved]);

export function saveTable(room: Room) {
  const { code, view } = room;
  const company = companyOf(room).map((person) => person.name);
  if (view.status === "finished" && company.length === 0) return forgetTable(code);
  const score = teamsInOrder(view).map((team) => view.score[team]);
  const table = {
    code,
    status: view.status,
    company,
    score,
    night: Boolean(view.night),
    visited: Date.now(),
  };
  const others = savedTables.peek().filter((saved) => saved.code !== code);
  savedTables.value = [table, ...others].slice(0, MOST_SAVED);
}

export function forgetTable(code: string) {
  savedTables.value = savedTables.peek().filter((saved) => saved.code !== code);
}
