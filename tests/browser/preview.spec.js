import { makeRoom } from "./support/hosted-room.js";
import { expect, test } from "./support/test.js";

test("a shared link has a title, a description and a picture, with no script", async ({
  request,
}) => {
  const { code } = await makeRoom(request);
  for (const path of ["./", code, `watch?room=${code}`, `results?room=${code}`, "sets", "lab"]) {
    const response = await request.get(path);
    const tags = (await response.text()).matchAll(/<meta property="og:(\w+)" content="(.+?)">/g);
    const { title, description, image } = Object.fromEntries([...tags].map((tag) => tag.slice(1)));
    expect(title).toContain("Weighroom");
    expect(description).toContain("Twelve coins");

    const picture = await request.get(new URL(image, response.url()).href);
    const png = await picture.body();
    expect(picture.headers()["content-type"]).toBe("image/png");
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  }
});
