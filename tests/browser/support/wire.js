/** Stands between a page and its server, and can lose what a bad network would lose. */
export async function tapWire(page) {
  const links = [];
  await page.routeWebSocket(/socket$/, (client) => {
    const server = client.connectToServer();
    const link = { client, up: true, down: true };
    client.onMessage((message) => link.up && server.send(message));
    server.onMessage((message) => link.down && client.send(message));
    links.push(link);
  });
  return {
    /** Silences the open socket, with no close event. Later sockets work. */
    lose(...directions) {
      for (const direction of directions) links.at(-1)[direction] = false;
    },
    close: () => links.at(-1).client.close({ code: 4000 }),
  };
}
