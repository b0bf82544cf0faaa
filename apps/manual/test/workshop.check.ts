import { afterAll, beforeAll, describe } from "vitest";
import { bot } from "./workshop/bot";
import { editing } from "./workshop/editing";
import { guards } from "./workshop/guards";
import { looks } from "./workshop/looks";
import { sharing } from "./workshop/sharing";
import { starter } from "./workshop/starter";
import { Shop } from "./workshop/support";

// The suites stand in one file so that they share one browser.
describe.skipIf(process.env.CHROME_PATH === "")("the workshop", () => {
  const shop = new Shop();
  beforeAll(() => shop.start());
  afterAll(() => shop.stop());

  describe("editing", () => editing(shop));
  describe("guards", () => guards(shop));
  describe("sharing", () => sharing(shop));
  describe("the bot", () => bot(shop));
  describe("looks", () => looks(shop));
  describe("the starter", () => starter(shop));
});
