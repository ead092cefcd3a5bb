import { encode } from "@msgpack/msgpack";
import type { ClientMessage, ServerMessage } from "../../protocol/messages.gen.ts";
import { withNamesAsStored, withNamesTranslated } from "../../words/given-names.ts";
import { frameReader } from "./frames.ts";

const PING_EVERY_MS = 5000;
const OPEN_WITHIN_MS = 10_000;
const ANSWER_WITHIN_MS = 5000;
const ANSWER_ON_WAKE_WITHIN_MS = 2000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
const RESTART_CODES = [1001, 1012];

type Timer = ReturnType<typeof setTimeout>;

/** What a session needs from a socket. Tests supply their own. */
export interface Transport {
  open(): void;
  close(): void;
  send(message: ClientMessage): void;
  wake(): void;
  redial(): void;
}

export interface TransportListener {
  opened(): void;
  received(message: ServerMessage): void;
  lost(): void;
}

/** Keeps a WebSocket open: if it closes or stops answering pings, opens another, with backoff. */
export class Connection implements Transport {
  #socket?: WebSocket;
  #wanted = false;
  #failures = 0;
  #nextAttempt?: Timer;
  #heartbeat?: Timer;
  #silence?: Timer;

  constructor(private readonly url: string, private readonly listener: TransportListener) {}

  open() {
    this.#hangUp();
    this.#wanted = true;
    const socket = this.#socket = new WebSocket(this.url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#heartbeat = setInterval(() => this.#ping(ANSWER_WITHIN_MS), PING_EVERY_MS);
      this.listener.opened();
    };
    const read = frameReader();
    socket.onmessage = ({ data }) => this.#receive(withNamesTranslated(read(data)));
    socket.onclose = ({ code }) => {
      if (RESTART_CODES.includes(code)) this.#failures = 0;
      this.#lose();
    };
    this.#silence = setTimeout(() => this.#lose(), OPEN_WITHIN_MS);
  }

  close() {
    this.#wanted = false;
    this.#failures = 0;
    this.#hangUp();
  }

  send(message: ClientMessage) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(encode(withNamesAsStored(message), { ignoreUndefined: true }));
  }

  /** Pings at once, because after a phone unlocks a dead socket can still look open. */
  wake() {
    if (!this.#wanted) return;
    this.#failures = 0;
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.open();
    this.#heard();
    this.#ping(ANSWER_ON_WAKE_WITHIN_MS);
  }

  /** Replaces a working socket, after the usual backoff. The next may reach another node. */
  redial() {
    this.#lose();
  }

  #ping(patienceMs: number) {
    this.send({ type: "ping" });
    this.#silence ??= setTimeout(() => this.#lose(), patienceMs);
  }

  #receive(message: ServerMessage) {
    this.#heard();
    // The backoff resets on `pong`. On `welcome`, it would let the page reconnect in a tight loop
    // to a server that greets it and then closes.
    if (message.type === "pong") this.#failures = 0;
    this.listener.received(message);
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #lose() {
    this.#hangUp();
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#nextAttempt = setTimeout(() => this.open(), longest * (1 - Math.random() / 2));
    this.listener.lost();
  }

  #hangUp() {
    this.#heard();
    clearTimeout(this.#nextAttempt);
    clearInterval(this.#heartbeat);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
