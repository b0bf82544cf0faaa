import { cc3k } from "@delvekit/game-cc3k";
import { createHost } from "@delvekit/play";
import { describe, expect, it } from "vitest";
import { alwaysMiss, framed, neverMiss, read, setHp, where } from "./support";

async function open(rows: string[], options: Record<string, unknown> = {}) {
  const host = createHost(cc3k, {
    seed: 1,
    timer: null,
    options: { ...read(framed(...rows).repeat(5)).options, ...options },
  });
  await host.ready;
  const said = () => {
    const { messages, current } = host.view().log;
    return messages
      .slice(messages.length - current)
      .map(({ text }) => text)
      .join(" ");
  };
  return {
    host,
    said,
    dialog: () => host.view().dialog,
    panel: () => host.view().panels[0]!.rows.map((row) => row.map(({ label, text }) => `${label} ${text}`).join(" ")),
    async type(text: string) {
      await host.send({ type: "line", text });
      return said();
    },
    async press(...keys: string[]) {
      for (const key of keys) await host.send({ type: "key", key });
      return said();
    },
  };
}

describe("the screen", () => {
  it("C4, C5, C31: the whole floor shows, in its glyphs and colours, and potions keep their secret", async () => {
    const { host, type } = await open(["@9D3\\+#"]);
    await type("s");
    const row = () => {
      const { cells, palette, width } = host.view().map!;
      return cells.slice(width, 2 * width).map((index) => palette[index]!.thing ?? palette[index]!.ground!);
    };
    expect(
      row()
        .map(({ glyph }) => glyph)
        .join(""),
    ).toBe("|@GDP\\+#|");
    expect(
      row()
        .slice(1, 6)
        .map(({ color }) => color),
    ).toEqual(["blue", "yellow", "red", "green", "blue"]);
    expect(JSON.stringify(host.view())).not.toMatch(/Poison|PH/);
    expect(await type("ea")).toContain("still guarded");
    expect(
      row()
        .map(({ glyph }) => glyph)
        .join(""),
    ).toBe("|.@DP\\+#|");
  });

  it("C6: the panel shows the present figures", async () => {
    const { host, type, panel } = await open(["\\6@1"]);
    await type("s");
    expect(panel()).toEqual(["Race: Shade Gold: 0 Floor 1", "HP: 125", "Atk: 25", "Def: 25"]);
    expect([host.view().log.label, host.view().panels[0]?.rows[0]?.[2]?.alignRight]).toEqual(["Action:", true]);
    await type("u ea we");
    expect(panel()).toEqual(["Race: Shade Gold: 2 Floor 1", "HP: 125", "Atk: 30", "Def: 25"]);
  });

  it("C7, C31: the action text tells moves, potions, blows, deaths, gold and refusals", async () => {
    const { host, type } = await open(["|11|", "@..M", "\\|||"]);
    expect(await type("g")).toBe("You enter the dungeon.");
    expect(await type("f")).toBe("The enemies freeze.");
    expect(await type("ea")).toBe(
      "You move east and see an unknown potion to the north and see an unknown potion to the north-east.",
    );
    expect(await type("u no")).toBe("You drink Boost Atk (BA).");
    expect(await type("ea")).toBe("You move east and see a potion of Boost Atk (BA) to the north.");
    expect(await type("ea")).toBe("The Merchant is in the way.");
    expect(await type("so")).toBe("You cannot go that way.");
    expect(await type("a we")).toBe("There is no enemy there.");
    expect(await type("u we")).toBe("There is no potion there.");
    neverMiss(host.game!);
    expect(await type("a ea")).toBe(
      "A merchant turns hostile. You deal 20 damage to the Merchant (10 HP left). The Merchant deals 59 damage to you.",
    );
    expect(await type("a ea")).toBe(
      "You deal 20 damage to the Merchant (0 HP left). The Merchant dies. You gain 5 gold.",
    );
    await type("we");
    expect(await type("sw")).toBe("You move south-west. You reach floor 2.");
    alwaysMiss(host.game!);
    await type("ea ea");
    expect(await type("a ea")).toMatch(/The Merchant misses you\.$/);
  });
});

describe("typed commands", () => {
  it.each([
    ["s", "Shade"],
    ["d", "Drow"],
    ["v", "Vampire"],
    ["g", "Goblin"],
    ["t", "Troll"],
  ])("C48: %s picks the %s, and anything else is ignored", async (letter, name) => {
    const { type, panel } = await open(["@\\"]);
    await type(`h 6 shade no r ${letter} d s`);
    expect(panel()[0]).toContain(`Race: ${name}`);
  });

  it("C48: the eight words move", async () => {
    const { host, type } = await open(["\\....", ".....", "..@..", ".....", "....."], { race: "shade" });
    const path = [];
    for (const word of "no ea so we ne se sw nw".split(" ")) {
      await type(` \t${word} `);
      path.push(Object.values(where(host.game!)).join(""));
    }
    expect(path).toEqual(["32", "42", "43", "33", "42", "53", "44", "33"]);
  });

  it("C37: a bad direction or an unknown command takes no turn", async () => {
    const { host, type } = await open(["\\@H"], { race: "troll" });
    const before = host.game!.hash();
    expect([await type("a up"), await type("u q"), await type("dance")]).toEqual([
      "That is not a direction.",
      "That is not a direction.",
      expect.stringContaining('"dance" is not a command'),
    ]);
    expect([host.game!.hash(), host.view().closed]).toEqual([before, false]);
  });

  it("C48, C50: q quits at the race prompt and in play, with no score", async () => {
    for (const line of ["q", "s ea q"]) {
      const { host, type, dialog } = await open(["@6\\"]);
      await type(line);
      await host.closed;
      expect(dialog()).toBeNull();
    }
  });

  it("C31, C49, C52: r starts afresh on the same layout, with freeze off", async () => {
    const { type, panel, dialog } = await open(["1@6\\", "1|||"]);
    await type("s f u we ea ea r");
    expect(dialog()?.lines).toEqual(["Choose your race."]);
    await type("t");
    expect(panel()).toEqual(["Race: Troll Gold: 0 Floor 1", "HP: 120", "Atk: 25", "Def: 15"]);
    expect([await type("ea we"), await type("f")]).toEqual([
      expect.stringContaining("unknown potion"),
      "The enemies freeze.",
    ]);
  });

  it("C49, C50: a win and a death show the score, and offer another game", async () => {
    const { host, type, dialog } = await open(["3@7\\"]);
    await type(`s ${"ea ea ".repeat(5)} no`);
    expect(dialog()).toMatchObject({ title: "You win!", lines: ["Score: 7"] });
    await type("r d ea we");
    setHp(host.game!, 15);
    await type("u we");
    expect(dialog()).toMatchObject({ title: "You died on floor 1.", lines: ["Killed by: Poison Health", "Score: 1"] });
    await type("q");
    expect(host.view().closed).toBe(true);
  });

  it("a click attacks or drinks a neighbour, and otherwise walks", async () => {
    const { host, said } = await open(["\\.0@H"], { race: "shade" });
    const texts = [];
    for (const x of [5, 3, 1]) {
      await host.send({ type: "cell", x, y: 1 });
      texts.push(said().split(" ")[1]);
    }
    expect(texts).toEqual(["deal", "drink", "move"]);
  });
});

describe("the DLC (C51)", () => {
  const room = ["\\....", ".....", "..@..", ".....", "....."];

  it("opens on a title, offers six races by number, and restarts at the race prompt", async () => {
    const { host, press, dialog, panel } = await open(room, { dlc: true });
    await press("1", "q");
    expect(dialog()?.choices.map(({ label }) => label)).toEqual(["Start", "Quit"]);
    const picked = [];
    for (const key of "123456") {
      await press("Enter", "s", key);
      picked.push(panel()[0]?.split(" ")[1]);
    }
    expect(picked).toEqual(["Shade", "Drow", "Vampire", "Goblin", "Troll", "Sheep"]);
    await press("Escape");
    expect(host.view().closed).toBe(true);
  });

  it("moves at once, in either case, and Q does not quit", async () => {
    const { host, press } = await open(room, { dlc: true });
    await press("Enter", "1");
    const path = [];
    for (const key of "wDxAeCzQsr") {
      await press(key);
      path.push(Object.values(where(host.game!)).join(""));
    }
    expect(path).toEqual(["32", "42", "43", "33", "42", "53", "44", "33", "33", "33"]);
  });

  it("attacks with O, drinks with P, freezes with the backquote, and cancels at no cost", async () => {
    const { host, press } = await open(["\\2@H"], { dlc: true });
    await press("Enter", "1", "o", "s", "P", "Escape", "o", "Enter");
    expect([host.game?.world.turn, host.view().dialog, host.view().closed]).toEqual([1, null, false]);
    expect([await press("O", "d"), await press("p", "A"), await press("`")]).toEqual([
      expect.stringContaining("You deal 21"),
      expect.stringContaining("Boost Def"),
      "The enemies freeze.",
    ]);
  });
});

describe("the command line (C51, C52)", () => {
  const parse = (line: string) => cc3k.commandLine!.parse(line.split(" ").filter(Boolean), {});

  it("takes a layout, a seed, and -dlc anywhere", () => {
    expect(parse("")).toEqual({ options: {} });
    for (const line of ["-dlc a.txt -7", "a.txt -dlc -7", "a.txt -7 -dlc"])
      expect(parse(line)).toEqual({ layout: "a.txt", seed: "-7", options: { dlc: true } });
  });

  it("refuses anything else", () => {
    expect(() => parse("-dcl")).toThrow('did you mean "-dlc"');
    expect(() => parse("a 1 b")).toThrow('unexpected argument "b"');
  });
});
