import { expect, test } from "./support/test.js";

test("A, D and X move the highlighted coin, which keeps the focus", async ({ board }) => {
  await board.start();
  await board.press("a", "ArrowRight", "d", "ArrowRight", "d", "x", "n", "m");
  await expect(board.coin(1)).toHaveAccessibleName("Coin 1, on the left pan");
  await expect(board.coin(2)).toHaveAccessibleName("Coin 2, on the right pan");
  await expect(board.coin(3)).toHaveAccessibleName("Coin 3, on the bench, Not heavy, Not light");
  await expect(board.coin(3)).toBeFocused();
});

test("shortcuts work on Russian, Arabic and AZERTY keyboards", async ({ board, page }) => {
  await board.start();
  const presses = [
    [{ key: "ф", code: "KeyA" }, "left pan"],
    [{ key: "ي", code: "KeyD" }, "right pan"],
    [{ key: "a", code: "KeyQ" }, "left pan"],
    [{ key: "ч", code: "KeyX" }, "bench"],
  ];
  for (const [press, place] of presses) {
    await page.dispatchEvent("body", "keydown", press);
    await expect(board.coin(1)).toHaveAccessibleName(`Coin 1, on the ${place}`);
  }
});

test("shortcuts stay quiet with a modifier, or in a field", async ({ board, page }) => {
  await board.start();
  await board.press("Control+a", "Alt+a", "Meta+a");
  await board.button("Share").click();
  await page.getByRole("textbox", { name: "Link" }).press("a");
  await board.button("Close").click();
  await expect(board.coin(1)).toHaveAccessibleName("Coin 1, on the bench");
});

test("the boss key hides the game and brings it back", async ({ board, page }) => {
  await board.start();
  await board.press("a", "Escape", "Escape", "d");
  await expect(page).toHaveTitle("Stationery order");
  await expect(board.balance).toBeHidden();

  await board.press("Escape", "Escape");
  await expect(page).toHaveTitle(/Weighroom/);
  await expect(board.coin(1)).toHaveAccessibleName("Coin 1, on the left pan");
  await expect(board.coin(1)).toBeFocused();
});

test("the focus moves to a coin when its button goes away", async ({ board }) => {
  await board.start();
  await board.weighByPlan();
  await board.guess(2, "h");
  await board.press("Space", "l");
  await board.button("Submit").press("Enter");
  await expect(board.button("Submit")).toBeHidden();
  await expect(board.coin(2)).toBeFocused();
});
