// The quick part. All the rest is in workshop.check.ts, which `pnpm check:site` runs.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRng } from "@delvekit/core";
import { createHost, type GameDefinition } from "@delvekit/play";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../web/test/support/site";
import { read } from "../workshop/src/guard/read";
import { reply } from "../workshop/src/guard/view";
import { counting, errors, eventually, shows, wait } from "./workshop/expect";
import { COUNTER, changed, ROOT, Shop, write } from "./workshop/support";

const recipes = import.meta.glob<GameDefinition>(
  "../../../examples/recipes/{big-boss,fireball,gas,merchant,torchlight}.ts",
  {
    import: "default",
    eager: true,
  },
);

/** What only a terminal or a renderer of one's own reads. */
const UNDRAWN = ["minimum", "gap", "data"];

test.each(Object.entries({ ...GAMES, ...recipes }))(
  "the page's check passes all that it draws of %s",
  async (_, game) => {
    const host = createHost(game, { seed: 1, timer: null });
    const rng = createRng(1, "keys");
    const drawn = (value: unknown) => JSON.stringify(value, (key, part) => (UNDRAWN.includes(key) ? undefined : part));
    await host.ready;
    for (let i = 0; i < 60 && !host.view({ width: 1, height: 1 }).closed; i++) {
      const view = host.view({ width: 30, height: 15 });
      const sent = JSON.stringify({ view, done: i });
      expect(JSON.parse(drawn(read(reply, sent)))).toEqual(JSON.parse(drawn(JSON.parse(sent))));
      const keys = [
        ...(view.dialog?.choices.map(({ key }) => key) ?? []),
        ...view.commands.flatMap(({ keys }) => keys),
      ];
      await host.send({ type: "key", key: rng.pick([...keys.filter((key) => !/^[QSq]|Ctrl/.test(key)), "Enter"]) });
    }
    await host.close("hangup");
  },
);

test.skipIf(process.env.CHROME_PATH === "")(
  "the workshop builds, takes an edit in play, and shows a mistake",
  async () => {
    const [outDir, shop] = [mkdtempSync(join(tmpdir(), "delvekit-workshop-")), new Shop()];
    onTestFinished(() => shop.stop().then(() => rmSync(outDir, { recursive: true })));
    const configFile = join(ROOT, "apps/manual/workshop/vite.config.ts");
    await build({ configFile, logLevel: "error", build: { outDir, minify: false } });
    await shop.start(outDir);
    const page = await counting(shop);
    await write(page, changed(changed(COUNTER, "+= 1;", "+= 10;"), "Count $", "Sum $"));
    await shows(page, "Sum 3.");
    await wait(page, 1);
    await shows(page, "Sum 13.");
    await write(page, changed(COUNTER, "hp: 9", "hp: -9"));
    await eventually(() => errors(page)).toEqual([expect.stringMatching(/^Line 18 monsters\.orc\.hp/)]);
  },
);
