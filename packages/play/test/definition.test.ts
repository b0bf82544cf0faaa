import { Wait } from "@delvekit/core";
import { bind } from "@delvekit/play";
import { expect, test } from "vitest";
import { field } from "./support";

test("a key that could never reach its binding is refused when the game is defined", () => {
  expect(() => field({ bindings: [bind("Quaff", "w", Wait())] })).toThrow(
    'controls.bindings.Walk: the key "w" already belongs to "Quaff"',
  );
  expect(() => field({ bindings: [bind("x", "Rest", Wait())] })).toThrow('"Rest" is not a key');
  expect(field({ bindings: [bind("Quaff", "w", Wait(), { when: () => false })] }).title).toBe("Field");
});
