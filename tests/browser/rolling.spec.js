// Two servers on one PostgreSQL, behind deploy/nginx-cluster.conf.

import { ANSWERS } from "./support/board-page.js";
import { Nginx } from "./support/nginx.js";
import { Postgres } from "./support/postgres.js";
import { Server } from "./support/server.js";
import { test as base, expect } from "./support/test.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
  postgres: async ({}, use) => {
    const postgres = new Postgres();
    await postgres.start();
    await use(postgres);
    await postgres.dispose();
  },

  cluster: async ({ postgres }, use) => {
    const nginx = await Nginx.reserve();
    const flags = ["--public-url", nginx.url, "--trusted-proxy", "127.0.0.1"];
    const servers = [1, 2].map(() => new Server({ database: postgres.url, flags }));
    try {
      await Promise.all(servers.map((server) => server.start()));
      await nginx.startCluster(servers);
      await use({ nginx, servers });
    } finally {
      for (const part of [nginx, ...servers]) await part.dispose();
    }
  },

  baseURL: ({ cluster }, use) => use(cluster.nginx.url),

  /** Which server nginx chose for a route, or undefined if it had to try both. */
  whoAnswers: ({ cluster: { nginx, servers }, request }, use) =>
    use(async (route) => {
      const response = await request.get(`https://127.0.0.1:${nginx.port}/coins/${route}`);
      return servers.find(({ url }) => new URL(url).host === response.headers()["x-upstream"]);
    }),
});

function nextSocketWithRun(page) {
  return new Promise((resolve) => {
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => JSON.parse(payload).type === "run" && resolve());
    });
  });
}

test.describe.configure({ timeout: 180_000 });
test.use({ ignoreHTTPSErrors: true });

test("a run goes on through a rolling restart", async ({ board, cluster, friend, whoAnswers }) => {
  await board.start();
  await friend.watch(board.code);
  const room = `api/rooms/${board.code}`;
  const first = await whoAnswers(room);
  const second = cluster.servers.find((server) => server !== first);

  /** Stops the server that has the sockets in the middle of a round, and plays on without it. */
  async function playRoundWithout(server, round) {
    await board.weighByPlan(1);
    const reconnected = nextSocketWithRun(board.page);
    await server.kill("SIGTERM");
    await reconnected;
    await expect(board.offline).toBeHidden();
    await board.weighByPlan();
    await board.guess(...ANSWERS[round - 1]);
    await expect(friend.score).toHaveText(String(200 * round));
    await server.start();
  }

  await board.winRounds(1);
  await playRoundWithout(first, 2);
  // nginx shuns a server for a while after it has failed.
  await expect.poll(async () => (await whoAnswers(room)) === first, { timeout: 30_000 }).toBe(true);
  await playRoundWithout(second, 3);
  for (const answer of ANSWERS.slice(3)) {
    await board.weighByPlan();
    await board.guess(...answer);
  }

  for (const { score } of [board, friend]) await expect(score).toHaveText("1,000");
  for (const { url } of cluster.servers) {
    const replay = await (await fetch(`${url}${room}/replay/1/1`)).json();
    expect(replay.frames.at(-1).run).toMatchObject({ step: 20, score: 1000, status: "complete" });
  }
  expect(await cluster.nginx.logs()).not.toContain(board.code);
});

test("a room's routes go to one server, and rooms to both", async ({ whoAnswers }) => {
  const used = new Set();
  for (let number = 0; used.size < 2 || number < 8; number++) {
    const room = `api/rooms/ROOM${number}`;
    const server = await whoAnswers(room);
    expect(server).toBeDefined();
    for (const route of ["results?game=1", "socket", "plan/1"]) {
      expect(await whoAnswers(`${room}/${route}`)).toBe(server);
    }
    used.add(server);
  }
});
