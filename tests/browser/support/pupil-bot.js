import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";

const pans = (left, right) => ({ left, right });

/** Three weighings for each kind of pupil. The expert's always prove the answer. */
const HABITS = {
  expert: [
    pans([1, 2, 3, 10], [4, 5, 6, 11]),
    pans([1, 2, 3, 11], [7, 8, 9, 10]),
    pans([1, 4, 7, 10], [2, 5, 8, 12]),
  ],
  hopeful: [pans([1, 2, 3, 4], [5, 6, 7, 8]), pans([1, 2, 9], [3, 5, 10]), pans([1, 6], [7, 9])],
  muddled: Array(3).fill(pans([1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12])),
};

const CANDIDATES = ["heavy", "light"].flatMap((kind) =>
  Array.from({ length: 12 }, (_, index) => ({ coins: [index + 1], kind })),
);

/** Whether a guess agrees with a weighing. */
function fits({ coins: [coin], kind }, { left, right, outcome }) {
  if (!left.includes(coin) && !right.includes(coin)) return outcome === "balanced";
  return outcome === (left.includes(coin) === (kind === "heavy") ? "left" : "right");
}

export const candidatesAfter = (weighings) =>
  CANDIDATES.filter((guess) => weighings.every((weighing) => fits(guess, weighing)));

/** A scripted pupil on a real socket, who knows only what the server tells a player. */
export class PupilBot extends EventEmitter {
  key = randomBytes(16).toString("hex");
  /** The newest message of each type. */
  heard = {};

  static async join(url, code, name, habit = "expert") {
    const bot = Object.assign(new PupilBot(), { name, habit });
    bot.socket = new WebSocket(`${url.replace(/^http/, "ws")}api/rooms/${code}/socket`);
    bot.socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      bot.heard[message.type] = message;
      bot.emit("message");
    };
    await once(bot.socket, "open");
    bot.send({ type: "hello", seat_key: bot.key, name });
    await bot.until(({ room }) => room);
    return bot;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  async until(condition) {
    while (!condition(this.heard)) {
      if (this.heard.error) throw new Error(`${this.name}: ${this.heard.error.message}`);
      await once(this, "message");
    }
  }

  /** Makes one weighing or one guess. */
  async move() {
    await this.until(({ room, run }) => room.phase === "playing" && run);
    const { step, status, weighings, wrong_guesses } = this.heard.run;
    if (status === "weighing") {
      this.send({ type: "weigh", step, ...HABITS[this.habit][weighings.length] });
    } else if (status === "answering") {
      this.send({ type: "guess", step, ...candidatesAfter(weighings)[wrong_guesses.length] });
    } else {
      return;
    }
    await this.until(({ run }) => run.step > step);
  }

  async moves(count) {
    for (let made = 0; made < count; made++) await this.move();
  }

  /** Plays until the round is won, lost or dealt again. */
  async round() {
    do await this.move();
    while (this.heard.run.weighings.length > 0 && !this.over);
  }

  get over() {
    return ["complete", "deadlocked"].includes(this.heard.run.status);
  }

  leave() {
    this.socket.close();
  }
}
