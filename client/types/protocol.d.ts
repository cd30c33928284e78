// Generated from the protocol crate. To update: UPDATE_TYPES=1 cargo test -p weighroom-protocol

/**
 * What a client sends on a socket.
 */
export type ClientMessage = { "type": "hello" } & Hello | { "type": "ping" } | { "type": "pans" } & PansInput | { "type": "marks" } & MarksInput | { "type": "weigh", step: number, left: Array<number>, right: Array<number>, } | { "type": "guess", step: number, coins: Array<number>, kind: Kind, } | { "type": "restart", step: number,
/**
 * In a solo room, the deal for this run and later ones.
 */
deal?: Deal, } | { "type": "watch", player: PlayerId | null, };

/**
 * Six characters that a person can read from a projector and type.
 */
export type Code = string;

/**
 * A set of coins, numbered from 1. On the wire it is a list in rising order.
 */
export type CoinSet = number[];

/**
 * The body of `POST /api/rooms`.
 */
export type CreateRoom = { mode: Mode,
/**
 * By default `classic` for the five classic rounds played solo, and otherwise `shuffled`.
 */
deal?: Deal,
/**
 * Whether Load plan is offered; by default only in solo.
 */
plan?: boolean,
/**
 * By default the classic five.
 */
rounds?: Array<PuzzleInput>, };

/**
 * How a round's hidden answer is chosen.
 */
export type Deal = "classic" | "shuffled" | "adversary";

/**
 * The kinds of refusal. `docs/protocol.md` says when each is given.
 */
export type ErrorCode = "bad_json" | "bad_message" | "unknown_type" | "binary_frame" | "too_large" | "hello_first" | "already_greeted" | "not_found" | "no_such_room" | "bad_seat_key" | "wrong_host_key" | "room_full" | "bad_name" | "not_playing" | "stale" | "no_such_coin" | "repeated_coin" | "overlapping_pans" | "empty_pan" | "unequal_pans" | "no_weighings_left" | "guess_too_early" | "bad_guess" | "repeated_guess" | "run_over" | "bad_puzzle" | "bad_settings" | "host_only" | "wrong_phase" | "no_such_player" | "not_offered" | "not_saved" | "unavailable" | "damaged";

/**
 * An answer that a player gave.
 */
export type Guess = { coins: CoinSet, kind: Kind, };

/**
 * Who is at the other end of a socket. With no keys, a spectator.
 */
export type Hello = {
/**
 * 32 random hex digits. A known key resumes its seat, and a new one takes a seat.
 */
seat_key?: Key,
/**
 * The name for a new seat; generated when left out.
 */
name?: string, host_key?: Key, };

/**
 * The secret that owns a seat or a room. It prints as nothing, so it can't reach a log.
 */
export type Key = string;

/**
 * What a guess says about its coins.
 */
export type Kind = "heavy" | "light" | "standard";

/**
 * A player's own notes on the coins. They need not be true.
 */
export type Marks = { not_heavy: CoinSet, not_light: CoinSet, };

/**
 * Pencil marks as a client described them.
 */
export type MarksInput = { not_heavy: Array<number>, not_light: Array<number>, };

/**
 * What a room is for.
 */
export type Mode = "solo" | "race" | "classroom";

/**
 * Which pan was heavier.
 */
export type Outcome = "left" | "balanced" | "right";

/**
 * The coins on each pan.
 */
export type Pans = { left: CoinSet, right: CoinSet, };

/**
 * Two pans as a client described them.
 */
export type PansInput = { left: Array<number>, right: Array<number>, };

/**
 * Where a room is in its game. A solo room is always playing.
 */
export type Phase = "lobby" | "countdown" | "playing" | "paused" | "ended";

/**
 * The reply to `GET /api/rooms/{code}/plan/{round}`: all that Load plan will load.
 */
export type PlanView = { rows: Array<Pans>, };

/**
 * A seat's number in its room, from 1 in order of arrival.
 */
export type PlayerId = number;

/**
 * A puzzle that can be solved.
 */
export type Puzzle = { coins: number, variant: Variant,
/**
 * How many coins a guess names.
 */
fakes: number, weighings: number, };

/**
 * A puzzle as a client described it.
 */
export type PuzzleInput = { coins: number, variant: Variant,
/**
 * 1 by default.
 */
fakes?: number,
/**
 * By default, the fewest that always suffice.
 */
weighings?: number,
/**
 * As a round, a deal of its own.
 */
deal?: Deal, };

/**
 * Why something was refused: a stable code for programs, and a sentence for people.
 */
export type Refusal = { code: ErrorCode, message: string, };

/**
 * The reply to `POST /api/rooms`.
 */
export type RoomCreated = { code: Code, host_key: Key, };

/**
 * The whole public state of a room. It holds no roster.
 */
export type RoomView = { code: Code, mode: Mode, phase: Phase, rounds: Array<Round>, };

/**
 * One of a room's rounds.
 */
export type Round = { deal: Deal, coins: number, variant: Variant,
/**
 * How many coins a guess names.
 */
fakes: number, weighings: number, };

/**
 * A round that is over.
 */
export type RoundReport = { round: number, puzzle: Puzzle, weighings: Array<Weighing>, wrong_guesses: Array<Guess>,
/**
 * The guess that ended it.
 */
guess: Guess,
/**
 * Whether the weighings left no doubt, and no wrong guess came first.
 */
proved: boolean, };

/**
 * The whole public state of one player's run.
 */
export type RunView = { player: PlayerId,
/**
 * The number that the next move must name.
 */
step: number, status: Status,
/**
 * From 1. A frozen run stays on its last round.
 */
round: number, score: number, puzzle: Puzzle, deal: Deal, candidates: number, weighings: Array<Weighing>, wrong_guesses: Array<Guess>,
/**
 * What Load plan puts on the pans, or null when it isn't offered.
 */
plan_row: Pans | null,
/**
 * The round just won, until the next one ends or the run restarts.
 */
last_round: RoundReport | null, };

/**
 * The reply to `GET /api/server`.
 */
export type ServerInfo = { version: string,
/**
 * Home-page addresses for links that others will open, best first, each ending in a slash.
 * Empty when the address that the page came from is as good as any.
 */
addresses: Array<string>, };

/**
 * What the server sends on a socket.
 */
export type ServerMessage = { "type": "welcome",
/**
 * Null without a seat.
 */
player: PlayerId | null, host: boolean, } | { "type": "room" } & RoomView | { "type": "run" } & RunView | { "type": "pans", player: PlayerId, left: CoinSet, right: CoinSet, } | { "type": "marks", player: PlayerId, not_heavy: CoinSet, not_light: CoinSet, } | { "type": "audience", watchers: number, } | { "type": "watching", player: Watched | null, } | { "type": "pong" } | { "type": "error" } & Refusal;

/**
 * What a run is waiting for.
 */
export type Status = "weighing" | "answering" | "complete" | "deadlocked";

/**
 * What is hidden among the coins.
 */
export type Variant = "either" | "heavy" | "light" | "majority";

/**
 * The player on a spectator's screen.
 */
export type Watched = { player: PlayerId, name: string, online: boolean, };

/**
 * An entry in the log.
 */
export type Weighing = { outcome: Outcome,
/**
 * How many candidates were left after it.
 */
candidates: number, left: CoinSet, right: CoinSet, };
