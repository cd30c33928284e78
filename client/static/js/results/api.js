// The routes for results, insight and replays. A host's or a seat's key opens what is hidden from others.

import { Refused } from "../net/api.js";

/** @import { Insight, Replay, Results } from "protocol" */
/** @typedef {{ code: string, key?: string | null, game?: number }} Game Without `game`, the current one. */

/** @param {Game} game @param {string} path */
async function get({ code, key }, path) {
  const headers = new Headers(key ? { authorization: `Bearer ${key}` } : {});
  const response = await fetch(`api/rooms/${code}/${path}`, { headers });
  if (!response.ok) throw new Refused(await response.json());
  return response;
}

/** @param {Game} game */
const query = ({ game }) => (game ? `?game=${game}` : "");

/** @param {Game} game @returns {Promise<Results>} */
export const fetchResults = async (game) => (await get(game, `results${query(game)}`)).json();

/** @param {Game} game @returns {Promise<Insight>} */
export const fetchInsight = async (game) => (await get(game, `insight${query(game)}`)).json();

/** @param {Game} game */
export const fetchCsv = async (game) => (await get(game, `results.csv${query(game)}`)).blob();

/** Every frame, however many pages they take. @param {Game} game @param {number} player */
export async function fetchReplay(game, player) {
  /** @param {number} from @returns {Promise<Replay>} */
  const page = async (from) =>
    (await get(game, `replay/${game.game}/${player}?from=${from}`)).json();

  const replay = await page(0);
  while (replay.frames.length < replay.total) {
    const { frames } = await page(replay.frames.length);
    if (frames.length === 0) break;
    replay.frames.push(...frames);
  }
  return replay;
}
