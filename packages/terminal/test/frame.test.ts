import { frame } from "@delvekit/terminal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dialogOf, field, logOf, mapOf, viewOf } from "./views";

test("an item that aligns right ends in the map's last column, and a labelled log wraps as one paragraph", () => {
  const rows = [
    [
      { label: "Race:", text: "Shade" },
      { label: "Gold:", text: "0" },
      { text: "Floor 1", alignRight: true },
    ],
  ];
  const log = logOf(Array(5).fill("The orc misses you."), { label: "Action:" });
  expect(frame(viewOf({ map: field(79, 1), panels: [{ side: "bottom", gap: 1, rows }], log })).split("\n")).toEqual([
    `@${".".repeat(78)}`,
    `${"Race: Shade Gold: 0".padEnd(72)}Floor 1`,
    "Action: The orc misses you. The orc misses you. The orc misses you. The orc",
    "misses you. The orc misses you.",
  ]);
});

test("wide cells centre their glyphs, with a panel on the right", () => {
  const view = viewOf({
    map: mapOf(["#@", "|$"], { cellWidth: 3 }),
    panels: [{ side: "right", title: "MAZE", rows: [[{ label: "HP", text: "9" }]] }],
  });
  expect(frame(view)).toBe(" #  @   MAZE\n |  $   HP 9");
});

test("a log beside the map keeps history above its numbered prompt", () => {
  const choices = ["Fight", "Flee"].map((label, i) => ({ id: label, key: String(i + 1), label }));
  const log = logOf(["oldest", "old", "An imp!"], { side: "right", rows: 4, history: true, current: 1 });
  const view = viewOf({
    map: mapOf(["@."]),
    panels: [{ side: "left", rows: [[{ text: "Ash" }]] }],
    log,
    dialog: dialogOf({ choices }),
  });
  expect(frame(view).split("\n")).toEqual([
    "Ash     @.  old",
    "            An imp!",
    "            1) Fight",
    "            2) Flee",
  ]);
});

test("a log of one message at a time shares its row with the prompt", () => {
  const log = logOf(["The bat hits."], { side: "top", more: true });
  expect(frame(viewOf({ map: mapOf(["@"]), log, dialog: dialogOf({ lines: ["--More--"] }) }))).toBe(
    "The bat hits. --More--\n@",
  );
});

test("a box floats over the middle of the map", () => {
  const choices = [
    { id: "p", key: "P", label: "resume" },
    { id: "q", key: "Q", label: "hidden", unlisted: true },
  ];
  expect(
    frame(viewOf({ map: field(17, 5), dialog: dialogOf({ style: "box", title: "PAUSED", choices }) })).split("\n"),
  ).toEqual(["@................", "..+- PAUSED --+..", "..| P) resume |..", "..+-----------+..", "................."]);
});

test("a box leaves the focus and its surroundings in view", () => {
  const dialog = dialogOf({ style: "box", lines: ["Paused"] });
  for (let y = 0; y < 15; y++) {
    const lines = frame(viewOf({ map: field(17, 15, 8, y), dialog })).split("\n");
    expect(lines.join("")).toContain("| Paused |");
    expect(lines.slice(Math.max(0, y - 3), y + 4).join("")).toMatch(/^\.+@\.+$/);
  }
});

test("a prompt follows a label that has no message", () => {
  const dialog = dialogOf({ lines: ["Which way?"] });
  expect(frame(viewOf({ log: logOf([], { label: "Action:" }), dialog }))).toBe("Action: Which way?");
});

test("a form shows its values, the focused field's choices and its errors", () => {
  const fields = [
    { name: "class", label: "Class", kind: "select", value: "m", choices: [{ id: "m", key: "1", label: "Mender" }] },
    { name: "name", label: "Name", kind: "text", value: "A-", error: "Letters only." },
  ] as const;
  const view = viewOf({ dialog: dialogOf({ style: "page", fields, focus: 0 }) });
  expect(frame(view)).toBe("Class [Mender] <\n  1) Mender\nName  [A-]\nLetters only.");
});

test("a form lists only the buttons that can be typed now, and says which are unavailable", () => {
  const fields = [
    { name: "class", label: "Class", kind: "select", value: "" },
    { name: "name", label: "Name", kind: "text", value: "" },
  ] as const;
  const choices = [{ id: "swap", key: "0", label: "Load", disabled: true }];
  const at = (focus: number) => frame(viewOf({ dialog: dialogOf({ style: "page", fields, focus, choices }) }));
  expect(at(0)).toBe("Class [] <\nName  []\n0) Load (unavailable)");
  expect(at(1)).toBe("Class []\nName  [] <");
  expect(frame(viewOf({ dialog: dialogOf({ style: "box", fields, focus: 1 }) }))).toContain("| Tab: Next field |");
});

test("a wide character takes two columns, and is never cut in half", () => {
  const rows = [[{ text: "勇者e\u0301" }, { text: "|", alignRight: true }]];
  const view = viewOf({ map: mapOf(["@龍......"]), panels: [{ side: "bottom", rows }], log: logOf(["龍".repeat(41)]) });
  expect(frame(view).split("\n")).toEqual(["@ 龍. . . . . .", "勇者e\u0301          |", "龍".repeat(39), "龍龍"]);
});

test("no control character in any text reaches the output", () => {
  const unit = fc.constantFrom("\x1b", "\x07", "\x9b", "\r", "\b", "\0", "\u202e", "\ud800", "[2J", "a", " ", "龍");
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), fc.constantFrom("line", "box", "page"), (text, style) => {
      const fields = [{ name: "a", label: text, kind: "text", value: text, error: text }] as const;
      const dialog = dialogOf({
        style,
        title: text,
        lines: [text],
        choices: [{ id: "a", key: text, label: text, detail: text }],
        fields,
      });
      const map = mapOf(["@"], { palette: [{ thing: { name: text, glyph: text } }] });
      const panels = [{ side: "left", title: text, rows: [[{ label: text, text }]] }] as const;
      const drawn = frame(viewOf({ map, panels, dialog, log: logOf([text]), notice: text }));
      expect(drawn.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cs}\u202e]/u);
    }),
    { seed: 1 },
  );
});
