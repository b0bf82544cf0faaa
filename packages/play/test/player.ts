import { fileStore } from "@delvekit/save/files";
import { sqliteStore } from "@delvekit/save/sqlite";
import { field, hosted, stride } from "./support";

// Plays on from a slot until it is killed, and prints each step that the host says is kept.
const [kind, path, slot] = process.argv.slice(2);
const host = await hosted(field(), { store: { fileStore, sqliteStore }[kind](path), resume: { slot } });
for (;;) {
  // Bursts of uneven length, so that pages and snapshots are written as well as single turns.
  for (let left = 1 + (host.game.steps % 23); left > 0; left--) await host.keys(stride(host.game.steps));
  while (!host.run.kept) await new Promise((resolve) => setTimeout(resolve));
  process.stdout.write(`${host.game.steps}\n`);
}
