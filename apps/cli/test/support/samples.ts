import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tempFolder } from "./cli";

/** A game module with a rule that throws after two turns. */
export const BRITTLE = fileURLToPath(new URL("../fixtures/brittle.ts", import.meta.url));

/** A CC3K floor with nothing on it but a pile of gold, on the way east to the stairs. */
export const HALL = ["|---------|", "|@6....\\..|", "|---------|", ""].join("\n");

/** A new home, with five such floors in `hall.txt`. */
export function homeWithHall(): string {
  const home = tempFolder();
  writeFileSync(join(home, "hall.txt"), HALL.repeat(5));
  return home;
}
