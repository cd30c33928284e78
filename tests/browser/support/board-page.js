import { expect } from "@playwright/test";

/** The classic rounds' well-known answers, as a coin and the key for its direction. */
export const ANSWERS = [
  [1, "h"],
  [6, "l"],
  [12, "h"],
  [8, "l"],
  [10, "h"],
];

/** A board, as its player or spectator finds and works it. */
export class BoardPage {
  constructor(page) {
    this.page = page;
    this.headline = page.locator(".headline");
    this.hint = page.locator(".hint");
    this.count = page.locator(".count-figure");
    this.round = page.locator(".round");
    this.score = page.locator(".score");
    this.best = page.locator(".best");
    this.balance = page.locator(".balance");
    this.presence = page.locator(".presence");
    this.offline = page.getByText("Offline");
    this.entries = page.locator(".entry[data-outcome]");
  }

  get code() {
    return new URL(this.page.url()).searchParams.get("room");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  coin(number) {
    return this.page.getByLabel(new RegExp(`^Coin ${number},`));
  }

  pan(side) {
    return this.page.locator(`.pan-${side} .coin`);
  }

  async start(home = "./") {
    await this.page.goto(home);
    await this.button("Play").click();
    await expect(this.count).toHaveText("24");
  }

  async watch(code) {
    await this.page.goto(`watch?room=${code}`);
    await expect(this.count).toBeVisible();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Walks the highlight to a coin with the arrow keys. */
  async highlight(number) {
    const from = Number(await this.page.locator('.slot[tabindex="0"]').getAttribute("data-coin"));
    const arrow = number > from ? "ArrowRight" : "ArrowLeft";
    await this.press(...Array(Math.abs(number - from)).fill(arrow));
  }

  /** Follows the plan until the log has `until` weighings. */
  async weighByPlan(until = 3) {
    for (let done = await this.entries.count(); done < until; done++) {
      await this.press("p", "Enter");
      await expect(this.entries).toHaveCount(done + 1);
    }
  }

  async guess(number, directionKey) {
    await this.highlight(number);
    await this.press("Space", directionKey, "Enter");
    await expect(this.headline).toContainText(new RegExp(`coin ${number} is`, "i"));
  }

  async winRounds(rounds) {
    for (const answer of ANSWERS.slice(0, rounds)) {
      await this.weighByPlan();
      await this.guess(...answer);
    }
  }
}
