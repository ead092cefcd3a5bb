import { deepStrictEqual as equal } from "node:assert/strict";
import { mock } from "node:test";
import { exampleView } from "../protocol/example.ts";
import type { ClientMessage, ServerMessage } from "../protocol/messages.gen.ts";
import type { LineListener } from "./connection.ts";
import { Session } from "./session.ts";

const PASS = { type: "act", turn: 1, action: "pass" } as const;

/** A session in a room at version 5, on a line whose far end is the test. */
function seated() {
  const outgoing: ClientMessage[] = [];
  let line!: LineListener;
  const session = new Session(
    (listener) => {
      line = listener;
      return { open() {}, close() {}, wake() {}, send: (message) => outgoing.push(message) };
    },
    { introduce: () => ({}), welcomed() {} },
  );
  const server = {
    say: (message: ServerMessage) => line.received(message),
    heard: () => outgoing.splice(0) as (ClientMessage & { id: string })[],
    heardTypes: () => server.heard().map(({ type }) => type),
    drop: () => line.lost(),
    welcome: () =>
      server.say({
        type: "welcome",
        protocol: 1,
        token: "t",
        public_url: null,
        build: "b",
        time: 0,
      }),
    snapshot: () =>
      server.say({
        type: "snapshot",
        room: "CDF37KMW",
        version: 5,
        member: 0,
        view: exampleView(),
      }),
  };
  session.enter("cdf37kmw", "a-secret-for-moving-device");
  server.welcome();
  server.snapshot();
  server.heard();
  return { session, server };
}

Deno.test("a patch changes the view, and a gap asks for a snapshot instead", () => {
  const { session, server } = seated();
  server.say({ type: "patch", since: 5, version: 6, changes: { turn: 2 }, events: [] });
  server.say({ type: "patch", since: 7, version: 8, changes: { turn: 4 }, events: [] });
  server.say({ type: "patch", since: 8, version: 9, changes: { turn: 5 }, events: [] });
  equal(session.room.value?.view, exampleView({ turn: 2 }));
  equal(session.live.value, false);
  equal(server.heardTypes(), ["join"]);
});

Deno.test("a heartbeat reveals a lost last patch", () => {
  const { server } = seated();
  server.say({ type: "pong", version: 5, available: true, time: 0 });
  equal(server.heardTypes(), []);
  server.say({ type: "pong", version: 6, available: true, time: 0 });
  equal(server.heardTypes(), ["join"]);
});

Deno.test("joining again does not spend the one-time secret a second time", () => {
  const { server } = seated();
  server.drop();
  server.welcome();
  const [join] = server.heard();
  equal(join, { type: "join", id: join?.id, room: "CDF37KMW" });
});

Deno.test("commands are held until the snapshot, and then sent as they were", async () => {
  const { session, server } = seated();
  const answer = session.send(PASS);
  const [act] = server.heard();
  server.drop();
  session.send({ type: "chat", text: "Still there?" });
  server.welcome();
  equal(server.heardTypes(), ["join"]);
  server.snapshot();
  const [again, chat] = server.heard();
  equal([again, chat?.type], [act, "chat"]);
  server.say({ type: "ack", id: act!.id });
  equal(await answer, { ok: true });
});

Deno.test("a move whose fate is unknown is sent again a little later", () => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { session, server } = seated();
  session.send(PASS);
  const sent = server.heard();
  server.say({ type: "error", id: sent[0]!.id, code: "unavailable", message: "" });
  equal([session.live.value, server.heard()], [false, []]);
  mock.timers.tick(1500);
  mock.timers.reset();
  equal(server.heardTypes(), ["join"]);
  server.snapshot();
  equal(server.heard(), sent);
});

Deno.test("a dismissal ends the stay, and answers whatever was waiting", async () => {
  const { session, server } = seated();
  const answer = session.send(PASS);
  server.say({ type: "dismissed", reason: "replaced", message: "Open elsewhere." });
  equal(session.ended.value, { code: "replaced", message: "Open elsewhere." });
  equal([session.room.value, await answer], [undefined, { ok: false }]);
});

Deno.test("a message from a newer server disturbs nothing, even with a command's id", async () => {
  const { session, server } = seated();
  const answer = session.send(PASS);
  const { id } = server.heard()[0]!;
  server.say({ type: "gossip", id } as unknown as ServerMessage);
  equal([session.live.value, session.room.value?.view, server.heard()], [true, exampleView(), []]);
  server.say({ type: "error", id, code: "too_sleepy", message: "Not now." });
  equal(await answer, { ok: false, refusal: { code: "too_sleepy", message: "Not now." } });
});
