// The game on Colyseus's rooms, with nothing stored. States go out at once as whole messages, as
// they do from the other servers, so its timer for patches is off.

import { createServer } from "node:http";
import colyseus from "@colyseus/core";
import transport from "@colyseus/ws-transport";
import { newRun, REFUSAL, reduce } from "./game.js";

class Game extends colyseus.Room {
  run = newRun();

  onCreate() {
    this.autoDispose = false;
    this.setPatchRate(null);
    this.onMessage("m", (client, /** @type {string} */ body) => {
      const message = JSON.parse(body);
      if (message.type === "hello") {
        client.userData = { plays: Boolean(message.seat_key) };
        return client.send("m", JSON.stringify(this.run));
      }
      const run = client.userData?.plays && reduce(this.run, message);
      if (!run) return client.send("m", JSON.stringify(REFUSAL));
      this.run = run;
      this.broadcast("m", JSON.stringify(run));
    });
  }
}

// Colyseus takes its own routes first, which leaves only the request for a new room.
const http = createServer(async (_request, response) => {
  const { roomId } = await colyseus.matchMaker.createRoom("game", {});
  response.end(JSON.stringify({ code: roomId }));
});
const server = new colyseus.Server({
  transport: new transport.WebSocketTransport({ server: http, pingInterval: 20_000 }),
  greet: false,
});
server.define("game", Game);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${http.address().port}`);
