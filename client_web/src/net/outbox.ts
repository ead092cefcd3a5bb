import type { Advice, ClientMessage } from "../protocol/messages.gen.ts";
import { randomHex } from "./random.ts";

type Command = Extract<ClientMessage, { id: string }>;
type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> & { id?: string } : never;

/** A command as a caller writes it. The outbox gives it an id, unless it has one. */
export type Request = WithoutId<Command>;

/** The server's "no", with a sentence for the player. */
export interface Refusal {
  code: string;
  message: string;
}

export type Answer = { ok: true; advice?: Advice } | { ok: false; refusal?: Refusal };

/** Commands that await their answer. Each keeps its id, so sending it again is safe. */
export class Outbox {
  #waiting = new Map<string, { command: Command; resolve: (answer: Answer) => void }>();

  add(request: Request): { command: Command; answer: Promise<Answer> } {
    const command = { ...request, id: request.id ?? randomHex() };
    const answer = new Promise<Answer>((resolve) => {
      this.#waiting.set(command.id, { command, resolve });
    });
    return { command, answer };
  }

  get commands(): Command[] {
    return [...this.#waiting.values()].map(({ command }) => command);
  }

  settle(id: string, answer: Answer) {
    this.#waiting.get(id)?.resolve(answer);
    this.#waiting.delete(id);
  }

  /** Gives up on every command, with no refusal to show. */
  abandon() {
    for (const { id } of this.commands) this.settle(id, { ok: false });
  }
}
