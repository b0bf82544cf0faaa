import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { KEYS, runCli, startCli, tempFolder } from "./support";

const FLOOR = ["|-------|", "|.1.....|", "|@6M\\...|", "|.......|", "|-------|", ""].join("\n");

function homeWith(layout: string | Uint8Array) {
  const home = tempFolder();
  writeFileSync(join(home, "floors.txt"), layout);
  return home;
}

describe("cc3k in a terminal", () => {
  it("C6, C48, C49: typed commands play five floors to the win screen", async () => {
    const pty = startCli(["cc3k", "floors.txt", "1"], { home: homeWith(FLOOR.repeat(5)) });
    await pty.waitFor("Choose your race");
    pty.type("s\rf\ru ne\r");
    await pty.waitFor("Action: You drink Boost Atk (BA).");
    expect(pty.screen()).toMatch(/Race: Shade Gold: 0 +Floor 1\nHP: 125\nAtk: 30\nDef: 25\nAction: /);
    pty.type("ea se ne\r".repeat(5));
    expect(await pty.waitFor("You win!")).toContain("Score: 15");
    pty.type("q\r");
    expect([await pty.exited, pty.restored()]).toEqual([0, true]);
  });

  it("C1, C51: DLC keys act at once on the standard board, 79 by 30", async () => {
    const pty = startCli(["cc3k", "-dlc", "--seed", "1"], { columns: 79, rows: 30 });
    await pty.waitFor("Keys act at once");
    pty.type(KEYS.enter);
    await pty.waitFor("Sheep");
    pty.type("6`");
    await pty.waitFor("Action: The enemies freeze.");
    const lines = pty.lines();
    expect([lines[0], lines[24]]).toEqual(new Array(2).fill(`|${"-".repeat(77)}|`));
    expect([lines[25]?.length, lines[25]?.endsWith("Floor 1"), lines[26]]).toEqual([79, true, "HP: 200"]);
    pty.type("Ow");
    await pty.waitFor("There is no enemy there.");
    pty.type(KEYS.enter);
    await pty.waitFor("restart? (y/n)");
    pty.type("y");
    await pty.waitFor("Choose your race");
    pty.type(KEYS.escape);
    expect([await pty.exited, pty.restored()]).toEqual([0, true]);
  });

  it("C48, C55: a UTF-16 layout plays through a pipe, until the input ends", async () => {
    const home = homeWith(Buffer.from(`\uFEFF${FLOOR.replaceAll("\n", "\r\n")}`, "utf16le"));
    const { status, stdout } = await runCli(["cc3k", "floors.txt"], { home, input: "g\nf\nea\n" });
    expect(status).toBe(0);
    expect(stdout).toMatch(/\|\.@M\\\.\.\.\|[^@]*Gold: 2/);
  });

  it("C61: a bad layout is refused with its place and status 1", async () => {
    const { status, stdout, stderr } = await runCli(["cc3k", "floors.txt"], {
      home: homeWith(FLOOR.replace("M", "T")),
    });
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/floors\.txt.*line 3, column 4: unknown character "T"/);
  });
});
