import { expectNoViolations } from "./support/axe.js";
import { BoardPage } from "./support/board-page.js";
import { hostClass, makeRoom } from "./support/hosted-room.js";
import { blockStorage } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test("a pupil who comes back continues, and another tab is someone else", async ({
  board,
  context,
  request,
}) => {
  const { code } = await makeRoom(request);
  await board.join(code, "Ada");
  await board.page.close();

  const [first, second] = [await context.newPage(), await context.newPage()].map(
    (page) => new BoardPage(page),
  );
  await first.page.goto("./");
  await expect(first.page.getByRole("link", { name: /Game as .Ada/ })).toBeVisible();
  await first.page.getByLabel("Room code or link").fill(code.toLowerCase());
  await first.button("Join").click();
  await first.page.getByRole("button", { name: /Continue as.*Ada/ }).click();
  await second.page.goto(code);
  await second.button("Join as someone else").click();
  await second.giveName("Ben");
  await expect(second.heading(/Welcome.*Ben/)).toBeVisible();

  await first.page.reload();
  await expect(first.page.locator(".arrivals li")).toHaveText(["Ada (you)", "Ben"]);
});

test("a handover code moves a seat, and its name alone doesn't", async ({
  board,
  friend,
  request,
  context,
}) => {
  const room = await hostClass({ request, context });
  await board.join(room.code, "Ada");
  await room.ask({ type: "start" });
  await expect(board.count).toHaveText("24");
  await board.winRounds(1);

  await friend.page.goto(room.code);
  await friend.giveName("Ada");
  await expect(friend.page.getByLabel("Your name")).toHaveAccessibleDescription(/./);
  await friend.button("I have a handover code").click();
  const field = friend.page.getByLabel("Handover code");
  await field.fill("nonsense");
  await friend.press("Enter");
  await expect(field).toHaveAccessibleDescription(/code/);
  const { code } = await room.ask({ type: "handover", player: 1 }, "handover");
  await field.fill(code.toLowerCase());
  await friend.press("Enter");
  await expect(friend.score).toHaveText("200");
  await expect(board.heading("Your seat is on another device")).toBeVisible();
  await expectNoViolations(board.page);
  await friend.page.reload();
  await expect(friend.score).toHaveText("200");
});

test("rude and look-alike names are refused, and real ones pass", async ({
  board,
  friend,
  page,
  request,
}) => {
  const { code } = await makeRoom(request);
  await friend.join(code, "Sam");
  await page.goto(code);
  const problems = new Set();
  for (const name of ["fuck", "Sаm", "x".repeat(25)]) {
    await board.giveName(name);
    await expect(page.locator("#name-problem")).not.toBeEmpty();
    await expect(page.getByLabel("Your name")).toBeFocused();
    problems.add(await page.locator("#name-problem").textContent());
  }
  expect(problems.size).toBe(3);
  await board.giveName("<b>فاطمة</b>");
  await expect(friend.page.locator(".arrivals bdi")).toHaveText(["Sam", "<b>فاطمة</b>"]);
});

test("a late pupil joins in one tap, unless the room is locked or over", async ({
  board,
  friend,
  request,
  context,
}) => {
  const room = await hostClass({ request, context });
  await room.ask({ type: "start" }, "standings");
  await friend.page.goto(room.code);
  await board.page.goto(room.code);
  await board.button("Pick a name for me").click();
  await expect(board.count).toHaveText("24");

  await room.ask({ type: "configure", locked: true });
  await friend.giveName("Ben");
  await expect(friend.heading("This room is locked")).toBeFocused();
  await expectNoViolations(friend.page);
  await friend.page.getByRole("link", { name: "Watch instead" }).click();
  await expect(friend.count).toHaveText("24");

  await room.ask({ type: "end" });
  await friend.page.goto(room.code);
  await expect(friend.heading("This game has ended")).toBeVisible();
});

test("the link and QR code use the address that the host chooses", async ({
  board,
  page,
  request,
}) => {
  // A server on loopback has no network addresses to offer, so the test supplies two.
  const addresses = ["http://192.0.2.7:8080/", "http://198.51.100.7:8080/"];
  await page.route("**/api/server", (route) => route.fulfill({ json: { addresses } }));
  const { code, host_key } = await makeRoom(request);
  await board.join(code, "Ada", `#key=${host_key}`);
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(addresses[0] + code);
  await page.getByLabel("Network address").selectOption(addresses[1]);
  await page.reload();
  await expect(link).toHaveValue(addresses[1] + code);
  const qr = `api/qr.svg?url=${encodeURIComponent(addresses[1] + code)}`;
  await expect(page.getByAltText("QR code")).toHaveAttribute("src", qr);
});

test("plain HTTP with storage blocked can host a race", async ({ board, page, server }) => {
  await blockStorage(page);
  await page.goto(`http://classroom.test:${new URL(server.url).port}/`);
  await board.button("Race friends").click();
  await board.giveName("Ada");
  await expect(board.button("Start the race")).toBeVisible();
  expect(page.url()).not.toContain("key");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/classroom\.test/);
  await board.button("Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await board.button("Start the race").click();
  await expect(board.count).toHaveText("24");
});
