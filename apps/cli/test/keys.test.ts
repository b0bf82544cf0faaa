import { expect, test } from "vitest";
import { startCli } from "./support";

test("a terminal's other layouts, number pad and stray sequences each make one key or none", async () => {
  const pty = startCli(["rogue", "--seed", "3"]);
  await pty.waitFor("Welcome");
  const place = () => pty.lines().flatMap((line, y) => (line.includes("@") ? [line.indexOf("@"), y] : []));
  const [x, y] = place();
  const reaches = (column: number) => pty.waitFor(() => `${place()}` === `${column},${y}`);
  pty.type("д");
  await reaches(x + 1);
  pty.type("\x1bOv");
  await reaches(x + 2);
  // Shift-F2, Alt-B, two reports and Ctrl-Enter, whose letters would quit, walk, ask and count.
  pty.type("\x1bO2Q\x1bb\x1b[?1;2c\x1b[24;80R\x1b[27;5;13~\x1bOu20");
  await pty.waitFor(() => pty.lines()[0] === "Count: 20");
  expect(place()).toEqual([x + 2, y]);
  pty.type("\x7f\x1bOt");
  await reaches(x);
  pty.type("Qy\r");
  await pty.waitFor("Play again");
  pty.type("q");
  expect([await pty.exited, pty.restored()]).toEqual([0, true]);
  expect(pty.raw()).toContain("\x1b>\x1b[?1004l");
});

test("real time stops when the terminal loses the focus, and FORCE_COLOR sets the colours", async () => {
  const pty = startCli(["mazerunner", "--seed", "3"], { env: { FORCE_COLOR: "0" } });
  await pty.waitFor("MAZE SIZE");
  pty.type("\r");
  await pty.waitFor(/Lives 3.*J Johnny/s);
  expect(pty.raw()).toContain("\x1b[?1004h");
  expect(pty.raw()).not.toMatch(/;(3|9)\d[;m]/);
  pty.type("\x1b[O");
  await pty.waitFor("PAUSED");
});

test("Swingy's console has a legend", async () => {
  const pty = startCli(["swingy", "console", "--seed", "3"]);
  await pty.waitFor("Create a hero");
  pty.type("1\rAsh\r");
  await pty.waitFor("look, legend");
  pty.type("legend\r");
  await pty.waitFor(/Legend.*grass/s);
});
