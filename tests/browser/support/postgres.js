import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { freePort } from "./nginx.js";

const DEBIAN = "/usr/lib/postgresql";

/** PostgreSQL refuses to run as root, so root hands it to nobody. */
const OWNER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

const run = promisify(execFile);

/** One of PostgreSQL's programs: the newest of Debian's, or else the one on the path. */
function program(name) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort() : [];
  return versions.map((version) => join(DEBIAN, version, "bin", name)).findLast(existsSync) ?? name;
}

/** A real PostgreSQL, empty, on a port of its own. */
export class Postgres {
  url = "";
  #folder;
  #process;

  async start() {
    this.#folder = await mkdtemp(join(tmpdir(), "weighroom-postgres-"));
    if (OWNER.uid) await chown(this.#folder, OWNER.uid, OWNER.gid);
    const asOwner = { ...OWNER, cwd: this.#folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
    const fresh = "-D data -U weighroom -A trust -E UTF8 --no-locale --no-sync";
    await run(program("initdb"), fresh.split(" "), asOwner);

    const port = await freePort();
    this.url = `postgres://weighroom@127.0.0.1:${port}/postgres`;
    const options = ["-D", "data", "-h", "127.0.0.1", "-k", "", "-p", String(port)];
    this.#process = spawn(program("postgres"), options, { ...asOwner, stdio: "ignore" });
    await expect(() => run(program("pg_isready"), ["-d", this.url])).toPass();
  }

  /** Never SIGKILL, which would leave its children and its shared memory behind. */
  async dispose() {
    if (this.#process?.kill("SIGQUIT")) await once(this.#process, "exit");
    if (this.#folder) await rm(this.#folder, { recursive: true });
  }
}
