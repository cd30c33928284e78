// The game on Socket.IO's rooms, over WebSockets alone and with nothing stored.

import { createServer } from "node:http";
import { Server } from "socket.io";
import { REFUSAL, reduce } from "./game.js";
import { roomAt } from "./rooms.js";

const http = createServer();
// The load generator doesn't answer Socket.IO's own pings.
const io = new Server(http, { transports: ["websocket"], serveClient: false, pingTimeout: 3.6e6 });

io.on("connection", (socket) => {
  const room = roomAt(String(socket.handshake.query.room));
  let plays = false;
  socket.on("m", (/** @type {import("./game.js").Message} */ message) => {
    if (message.type === "hello") {
      plays = Boolean(message.seat_key);
      socket.join(room.code);
      return socket.emit("m", room.run);
    }
    const run = plays && reduce(room.run, message);
    if (!run) return socket.emit("m", REFUSAL);
    room.run = run;
    io.to(room.code).emit("m", run);
  });
});

http.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${http.address().port}`));
