import { signal } from "@preact/signals";
import type { Advice, ClientMessage } from "../protocol/messages.gen.ts";
import { randomHex } from "./random.ts";

export type Command = Extract<ClientMessage, { id: string }>;
type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> & { id?: string } : never;

/** A command as a caller writes it. The outbox gives it an id, unless it has one. */
export type Request = WithoutId<Command>;

/** An error from the server: its code, and a sentence to show the player. */
export interface Refusal {
  code: string;
  message: string;
}

export type Answer = { ok: true; advice?: Advice } | { ok: false; refusal?: Refusal };

/** Commands that await their answer. Each keeps its id, so sending it again is safe. */
export class Outbox {
  /** In the order in which they were made. */
  readonly commands = signal<Command[]>([]);
  #resolvers = new Map<string, (answer: Answer) => void>();

  add(request: Request): { command: Command; answer: Promise<Answer> } {
    const command = { ...request, id: request.id ?? randomHex() };
    const answer = new Promise<Answer>((resolve) => this.#resolvers.set(command.id, resolve));
    this.commands.value = [...this.#without(command.id), command];
    return { command, answer };
  }

  settle(id: string, answer: Answer) {
    this.#resolvers.get(id)?.(answer);
    if (this.#resolvers.delete(id)) this.commands.value = this.#without(id);
  }

  /** Gives up on every command, with no refusal to show. */
  abandon() {
    for (const { id } of this.commands.peek()) this.settle(id, { ok: false });
  }

  #without(id: string): Command[] {
    return this.commands.peek().filter((command) => command.id !== id);
  }
}
