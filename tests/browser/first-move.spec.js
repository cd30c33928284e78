// The least that any installation must do. tests/installed runs this on the binaries that it makes.

import { expect, test } from "./support/test.js";

test("the home page leads to a game, and a move is weighed", async ({ board }) => {
  await board.start();
  await board.weighByPlan(1);
  await expect(board.count).toHaveText("8");
});
