// The game on Bun's pub/sub. Given a database's path, it stores each move before showing it.

import { REFUSAL, reduce } from "./game.js";
import { roomAt } from "./rooms.js";

const path = process.argv[2];
const append = path ? (await import("./bun-journal.js")).openJournal(path) : null;

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch(request) {
    const room = roomAt(new URL(request.url).pathname.split("/")[3]);
    if (server.upgrade(request, { data: { room, plays: false } })) return;
    return new Response(null, { status: 400 });
  },
  websocket: {
    message(socket, body) {
      const { room, plays } = socket.data;
      const message = JSON.parse(body);
      if (message.type === "hello") {
        socket.data.plays = Boolean(message.seat_key);
        socket.subscribe(room.code);
        socket.send(JSON.stringify(room.run));
        return;
      }
      const run = plays && reduce(room.run, message);
      if (!run) {
        socket.send(JSON.stringify(REFUSAL));
        return;
      }
      room.run = run;
      const show = () => server.publish(room.code, JSON.stringify(run));
      if (append) append({ code: room.code, step: run.step, body, stored: show });
      else show();
    },
  },
});
console.log(`http://127.0.0.1:${server.port}`);
