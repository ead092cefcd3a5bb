import { batch, signal } from "@preact/signals";
import type * as wire from "../protocol/messages.gen.ts";
import { toast } from "../state/toasts.ts";
import { ask, download, Refused } from "./desk.ts";

export interface Place {
  deal: number;
  step: number;
}

/** A way through a deal: as it was played, unless it has a `branch`. */
export interface Path {
  deal: number;
  line: wire.Line;
  /** The step at which it leaves the deal as played. */
  branch?: number;
  /** Which of the record's own alternatives it follows. */
  alternative?: number;
  /** From this step on it is the reader's own idea, and then the expert's play. */
  triedFrom?: number;
}

/** One game under review: where the reader is in it, and what the coach has said so far. */
export class Study {
  readonly outline = signal<wire.Outline | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  readonly path = signal<Path | undefined>(undefined);
  readonly step = signal(0);
  readonly coached = signal(false);
  readonly verdicts = signal<Record<number, wire.Verdict[]>>({});
  readonly progress = signal<{ done: number; total: number } | undefined>(undefined);
  readonly summary = signal<wire.GameSummary | undefined>(undefined);

  #lines = new Map<string, wire.Line>();
  #analysing = false;
  #latestMove = 0;

  constructor(private readonly open: () => Promise<wire.Outline>) {}

  async begin({ deal, step }: Place) {
    try {
      const { deals } = this.outline.value = await this.open();
      if (deals.length > 0) await this.show({ deal: Math.min(deal, deals.length - 1), step });
    } catch (error) {
      this.failure.value = explained(error);
    }
  }

  /** Goes to a step of a deal. A step beyond its end is the end. */
  show({ deal, step }: Place, alternative?: number) {
    return this.#move(step, async (record) => {
      const key = `${deal} ${alternative}`;
      const line = this.#lines.get(key) ??
        await ask({ type: "show_deal", record, deal, alternative }, "line");
      this.#lines.set(key, line);
      return { deal, line, alternative, branch: alternative === undefined ? undefined : step };
    });
  }

  /** Steps on or back, running over into the neighbouring deal. */
  stepBy(change: number) {
    const { deal, line, branch } = this.path.value!;
    const step = this.step.value + change;
    if (branch !== undefined && step < branch) this.show({ deal, step });
    else if (step in line.moments) this.step.value = step;
    else if (branch === undefined && deal + change in this.outline.value!.deals) {
      this.show({ deal: deal + change, step: change > 0 ? 0 : Infinity });
    }
  }

  tryAction(action: string) {
    const { deal, line, alternative, branch, triedFrom } = this.path.value!;
    const here = this.step.value;
    const step = Math.min(here, triedFrom ?? here);
    const actions = [...line.moments.slice(step, here).map((moment) => moment.action!), action];
    return this.#move(here + 1, async (record) => ({
      deal,
      alternative,
      branch: branch ?? here,
      triedFrom: step,
      line: await ask({ type: "try_actions", record, deal, alternative, step, actions }, "line"),
    }));
  }

  async coach() {
    if (this.progress.value) return;
    this.coached.value = true;
    this.progress.value = { done: 0, total: this.outline.value!.deals.length };
    await this.#analyse();
    const summary = this.coached.value &&
      await this.#attempt((record) =>
        ask({ type: "summarise", record }, "summary", (progress) => this.progress.value = progress)
      );
    batch(() => {
      this.progress.value = undefined;
      if (summary) this.summary.value = summary.game;
    });
  }

  file(): Promise<Blob | undefined> {
    return this.#attempt(download);
  }

  async #move(step: number, find: (record: string) => Promise<Path>) {
    const move = ++this.#latestMove;
    const path = await this.#attempt(find);
    if (!path || move !== this.#latestMove) return;
    batch(() => {
      this.path.value = path;
      this.step.value = Math.min(step, path.line.moments.length - 1);
    });
    this.#analyse();
  }

  /** One deal at a time, and always the one in view. */
  async #analyse(): Promise<void> {
    const deal = this.path.value?.deal;
    if (deal === undefined || deal in this.verdicts.value) return;
    if (!this.coached.value || this.#analysing) return;
    this.#analysing = true;
    const reply = await this.#attempt((record) =>
      ask({ type: "analyse", record, deal }, "analysis")
    );
    this.#analysing = false;
    if (reply) this.verdicts.value = { ...this.verdicts.value, [deal]: reply.verdicts };
    else this.coached.value = false;
    return this.#analyse();
  }

  /** A server that has restarted, or another node, has to be given the game again. */
  async #attempt<Result>(work: (record: string) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work(this.outline.value!.record).catch(async (error) => {
        if (!(error instanceof Refused) || error.code !== "record_expired") throw error;
        this.outline.value = await this.open();
        return work(this.outline.value.record);
      });
    } catch (error) {
      toast(explained(error));
    }
  }
}

function explained(error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (error instanceof DOMException) return "That file could not be read. Choose it again.";
  throw error;
}
