// What a bot does next. The server's solver does the thinking, and the bot may not listen.

/** @import { Analysis, ClientMessage, Guess, RunView } from "protocol" */

/**
 * @param {URL} home the server's home page
 * @param {RunView} run one that isn't complete
 * @param {number} skill the chance of choosing the best weighing
 * @param {(question: string) => number} roll a number from 0 up to 1
 * @returns {Promise<ClientMessage>}
 */
export async function chooseMove(home, run, skill, roll) {
  const { step, status, puzzle, weighings } = run;
  if (status === "deadlocked") return { type: "restart", step };

  const response = await fetch(new URL("api/analysis", home), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ puzzle, weighings }),
  });
  if (!response.ok) throw new Error(`The solver answered ${response.status}.`);
  const { best, answer, remaining } = /** @type {Analysis} */ (await response.json());

  const coins = Array.from({ length: puzzle.coins }, (_, index) => index + 1);
  if (status === "weighing") {
    if (best && roll("careful?") < skill) return { type: "weigh", step, ...best };
    coins.sort((one, other) => roll(`coin ${one}`) - roll(`coin ${other}`));
    const size = 1 + Math.floor(roll("how many?") * Math.floor(coins.length / 2));
    return { type: "weigh", step, left: coins.slice(0, size), right: coins.slice(-size) };
  }

  /** @type {Guess[]} */
  const guesses = remaining.map((fakes) =>
    puzzle.variant === "majority"
      ? { coins: coins.filter((coin) => !fakes.coins.includes(coin)).slice(0, 1), kind: "standard" }
      : fakes,
  );
  const tried = run.wrong_guesses.map(spell);
  const untried = guesses.filter((guess) => !tried.includes(spell(guess)));
  const hunch = untried[Math.floor(roll("which?") * untried.length)];
  return { type: "guess", step, ...(answer ?? hunch) };
}

/** @param {Guess} guess */
function spell({ coins, kind }) {
  return `${coins} ${kind}`;
}
