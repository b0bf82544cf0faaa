import { afterAll, beforeAll, describe } from "vitest";
import { bothAtOnce } from "./suites/both-at-once";
import { dialogs } from "./suites/dialogs";
import { embedding } from "./suites/embedding";
import { endings } from "./suites/endings";
import { files } from "./suites/files";
import { journey } from "./suites/journey";
import { offline } from "./suites/offline";
import { pages } from "./suites/pages";
import { playground } from "./suites/playground";
import { playing } from "./suites/playing";
import { runs } from "./suites/runs";
import { setup } from "./suites/setup";
import { storage } from "./suites/storage";
import { world } from "./suites/world";
import { Site } from "./support/site";

// The suites stand in one test file so that they share one browser. `npm test` empties CHROME_PATH where it found none.
describe.skipIf(process.env.CHROME_PATH === "")("in Chromium", () => {
  const site = new Site();
  beforeAll(() => site.start());
  afterAll(() => site.stop());

  describe("setup", () => setup(site));
  describe("playing", () => playing(site));
  describe("embedding", () => embedding(site));
  describe("a living world", () => world(site));
  describe("terminal and browser at once", () => bothAtOnce(site));

  if (process.env.DELVEKIT_LONG) {
    describe("pages", () => pages(site));
    describe("offline", () => offline(site));
    describe("playground", () => playground(site));
    describe("storage", () => storage(site));
    describe("runs", () => runs(site));
    describe("endings", () => endings(site));
    describe("files", () => files(site));
    describe("a journey", () => journey(site));
    describe("dialogs", () => dialogs(site));
  }
});
