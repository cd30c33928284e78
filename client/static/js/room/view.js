// What a page knows of a race or a class, and the questions that can be asked of it.

/** @import { Lobby, Ranked, RoomView, ServerMessage, Standings, Tile } from "protocol" */

/**
 * @typedef {object} View
 * @property {RoomView} room
 * @property {number | null} me Null for a spectator.
 * @property {string} name
 * @property {boolean} host
 * @property {Lobby | null} lobby
 * @property {Standings | null} standings
 * @property {Ranked | null} place
 * @property {Tile[]} roster Only a host is sent one.
 */

/** @param {RoomView} room @returns {View} */
export const initialView = (room) => ({
  room,
  me: null,
  name: "",
  host: false,
  lobby: null,
  standings: null,
  place: null,
  roster: [],
});

/** Returns the same view if the message changes nothing. @param {View} view @param {ServerMessage} message @returns {View} */
export function hear(view, message) {
  switch (message.type) {
    case "welcome":
      return { ...view, me: message.player, host: message.host };
    case "room": {
      const fresh = message.game === view.room.game ? {} : { standings: null, place: null };
      return { ...view, ...fresh, room: message };
    }
    case "seat":
      return { ...view, name: message.name };
    case "lobby":
      return { ...view, lobby: message };
    case "standings":
      return { ...view, standings: message };
    case "place":
      return { ...view, place: message.place };
    case "roster": {
      const tiles = new Map([...view.roster, ...message.tiles].map((tile) => [tile.player, tile]));
      const order = message.order ?? [...tiles.keys()];
      return { ...view, roster: order.flatMap((player) => tiles.get(player) ?? []) };
    }
    default:
      return view;
  }
}

/** Whether this page may start, end and play again. @param {View} view */
export const leads = ({ host, me, room }) => host || (me !== null && room.stand_in === me);

/** @param {RoomView} room */
export const inPlay = ({ phase }) => phase === "playing" || phase === "paused";

/** @param {RoomView} room */
export const boardsAreOpen = ({ settings }) => settings.watching && settings.standings;

/** The leaders, and this player too if they aren't among them. @param {View} view */
export function contenders({ standings, place }) {
  const top = standings?.top ?? [];
  return place && !top.some(({ player }) => player === place.player) ? [...top, place] : top;
}
