import { expect, test } from "./support/test.js";

async function open(page, text) {
  await page.goto("./");
  await page.getByLabel("Room code or link").fill(text);
  await page.keyboard.press("Enter");
}

test("a room opens however its code is typed or pasted", async ({ board, friend, server }) => {
  await board.start();
  const { code } = board;
  const [start, end] = [code.slice(0, 3).toLowerCase(), code.slice(3).toLowerCase()];
  const links = [`${server.url}watch?room=${code}`, `${server.url}${code}`];
  for (const text of [` ${start} ${end} `, `${start}-${end}`, ...links]) {
    await open(friend.page, text);
    await expect(friend.page).toHaveURL(`watch?room=${code}`);
    await expect(friend.count).toHaveText("24");
  }
});

test("a wrong code is explained where it was typed", async ({ page }) => {
  await open(page, "BCD");
  await expect(page.getByText("A code has six letters and numbers.")).toBeVisible();
  await open(page, "BCDFGH");
  await expect(page.getByText("No room has that code.")).toBeVisible();
});

test("an unknown room or page gets a friendly way home", async ({ page }) => {
  for (const path of ["play?room=BCDFGH", "watch?room=AAAAAA", "play", "nothing-here"]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: "We can’t find that" })).toBeVisible();
    await page.getByRole("link", { name: "Go to the home page" }).click();
    await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  }
});

test("Play says so when the server is out of reach", async ({ board, page, server }) => {
  await page.goto("./");
  await server.kill();
  await board.button("Play").click();
  await expect(page.getByText("We can’t reach the server.")).toBeVisible();
});
