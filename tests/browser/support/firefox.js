import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

function findFirefox() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["firefox-esr", "firefox"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.FIREFOX || paths.find((path) => existsSync(path));
  if (!found) throw new Error("Firefox is missing; run tests/install, or set FIREFOX.");
  return found;
}

/** The system's Firefox, over WebDriver BiDi. Playwright needs a newer one, or its own build. */
export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 720 },
    // With no names, it can't call home.
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
}
