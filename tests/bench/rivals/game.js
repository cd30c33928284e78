// The classic game, with the same checks and the same `run` message as Weighroom's.

/** @typedef {{coin: number, kind: string}} Fake */
/** @typedef {{left: number[], right: number[]}} Pans */
/** @typedef {{coins: number[], kind: string}} Guess */
/** @typedef {{type: string, step: number, seat_key?: string} & Pans & Guess} Message */
/** @typedef {ReturnType<typeof newRun>} Run */

const PUZZLE = { coins: 12, variant: "either", fakes: 1, weighings: 3 };
const FIXTURES = [
  { coin: 1, kind: "heavy" },
  { coin: 6, kind: "light" },
  { coin: 12, kind: "heavy" },
  { coin: 8, kind: "light" },
  { coin: 10, kind: "heavy" },
];
const PLAN = [
  { left: [1, 2, 3, 10], right: [4, 5, 6, 11] },
  { left: [1, 2, 3, 11], right: [7, 8, 9, 10] },
  { left: [1, 4, 7, 10], right: [2, 5, 8, 12] },
];
const COINS = Array.from({ length: PUZZLE.coins }, (_, index) => index + 1);
const CANDIDATES = COINS.flatMap((coin) => ["heavy", "light"].map((kind) => ({ coin, kind })));

export const REFUSAL = { type: "error", code: "bad_move", message: "That move isn't allowed." };

const newRound = () => ({
  status: "weighing",
  candidates: CANDIDATES.length,
  weighings: /** @type {(Pans & {outcome: string, candidates: number})[]} */ ([]),
  wrong_guesses: /** @type {Guess[]} */ ([]),
  plan_row: /** @type {Pans | null} */ (PLAN[0]),
});

export const newRun = () => ({
  type: "run",
  player: 1,
  step: 0,
  round: 1,
  score: 0,
  puzzle: PUZZLE,
  deal: "classic",
  ...newRound(),
  last_round: /** @type {object | null} */ (null),
});

/** @param {Pans} pans @param {Fake} fake */
function tilt({ left, right }, { coin, kind }) {
  const onLeft = left.includes(coin);
  if (!onLeft && !right.includes(coin)) return "balanced";
  return onLeft === (kind === "heavy") ? "left" : "right";
}

/** @param {Run} run @param {Pans} pans */
function weigh(run, { left, right }) {
  const coins = new Set([...left, ...right].filter((coin) => COINS.includes(coin)));
  const fair = left.length > 0 && left.length === right.length && coins.size === 2 * left.length;
  if (run.status !== "weighing" || !fair) return null;
  const outcome = tilt({ left, right }, FIXTURES[run.round - 1]);
  const weighing = { left, right, outcome, candidates: 0 };
  const weighings = [...run.weighings, weighing];
  /** @param {Fake} fake */
  const fits = (fake) => weighings.every((seen) => tilt(seen, fake) === seen.outcome);
  weighing.candidates = CANDIDATES.filter(fits).length;
  const plan_row = PLAN[weighings.length] ?? null;
  const status = plan_row ? "weighing" : "answering";
  return { ...run, status, candidates: weighing.candidates, weighings, plan_row };
}

/** @param {Run} run @param {Guess} guess */
function guess(run, { coins, kind }) {
  if (run.status !== "answering" || coins.length !== 1) return null;
  const { round, weighings, wrong_guesses } = run;
  const fixture = FIXTURES[round - 1];
  if (coins[0] !== fixture.coin || kind !== fixture.kind) {
    const status = wrong_guesses.length > 0 ? "deadlocked" : "answering";
    return { ...run, status, wrong_guesses: [...wrong_guesses, { coins, kind }] };
  }
  const proved = run.candidates === 1 && wrong_guesses.length === 0;
  const ending = { guess: { coins, kind }, right: true, proved };
  const last_round = { round, puzzle: PUZZLE, weighings, wrong_guesses, ...ending };
  const next = round < FIXTURES.length ? { ...newRound(), round: round + 1 } : null;
  return { ...run, status: "complete", ...next, score: run.score + 200, last_round };
}

/** @type {Record<string, (run: Run, move: Message) => Run | null>} */
const MOVES = { weigh, guess, restart: newRun };

/**
 * The run after a move, or null if the move is refused.
 * @param {Run} run @param {Message} move
 */
export function reduce(run, move) {
  const next = move.step === run.step ? MOVES[move.type]?.(run, move) : null;
  if (!next) return null;
  next.step = run.step + 1;
  return next;
}
