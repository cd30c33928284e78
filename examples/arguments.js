// The bot's command line.

import { parseArgs } from "node:util";

const USAGE = `Usage: node examples/bot.js LINK [COUNT] [--pace SECONDS] [--seed TEXT]

  LINK     a room's join link, such as http://localhost:8080/KQ7MXP
  COUNT    how many bots join, from 1 to 2000 (default 1)
  --pace   about how long a bot thinks about a move (default 3)
  --seed   the same seed makes the same choices`;

/** Returns the arguments once the link is known to lead to a room, or else explains and exits. */
export async function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { pace: { type: "string" }, seed: { type: "string" }, help: { type: "boolean" } },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit();
    }
    const [link, count = "1", extra] = positionals;
    const { pace = "3", seed = String(Math.random()) } = values;
    if (!link) throw new Error("Give a join link.");
    if (extra !== undefined) throw new Error(`"${extra}" is one argument too many.`);
    if (!/^\d+$/.test(count) || Number(count) < 1 || Number(count) > 2000) {
      throw new Error(`The count must be a whole number from 1 to 2000, not "${count}".`);
    }
    if (!/^\d*\.?\d+$/.test(pace) || Number(pace) > 3600) {
      throw new Error(`The pace must be from 0 to 3600 seconds, not "${pace}".`);
    }
    return { ...(await findRoom(link)), count: Number(count), pace: Number(pace), seed };
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}

/** @param {string} link */
async function findRoom(link) {
  const url = /^https?:\/\//i.test(link) && URL.canParse(link) ? new URL(link) : undefined;
  const code = url?.searchParams.get("room") ?? url?.pathname.split("/").at(-1);
  if (!code) throw new Error(`"${link}" isn't a join link.`);
  const home = new URL(".", url);

  const signal = AbortSignal.timeout(10_000);
  const response = await fetch(new URL(`api/rooms/${code}`, home), { signal }).catch((error) => {
    throw new Error(`Couldn't reach ${home}: ${error.cause?.message || error.message}`);
  });
  const room = /** @type {Record<string, string>} */ (await response.json().catch(() => ({})));
  if (!room.mode) throw new Error(room.message ?? `${home} isn't a Weighroom server.`);
  return { home, code: room.code };
}
