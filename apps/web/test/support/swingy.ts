import { GAMES, hosted } from "./site";

/** The arrow keys that take a new hero from the first map to the prompt before a fight, and the host that is there. */
export async function walkToFight(seed: string) {
  const host = await hosted(GAMES.swingy, { seed }, ["1", "Enter", ..."Ash", "Enter"]);
  const keys: string[] = [];
  while (!host.view().dialog) {
    if (keys.length > 60) throw new Error(`seed ${seed} leads to no fight`);
    const { cells, palette, width, focus } = host.view().map!;
    const [prey] = cells
      .flatMap((entry, at) =>
        palette[entry]?.thing?.category === "monster"
          ? { dx: (at % width) - focus.x, dy: Math.floor(at / width) - focus.y }
          : [],
      )
      .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
    const { dx, dy } = keys.length < 4 || !prey ? { dx: 0, dy: -1 } : prey;
    keys.push(Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "ArrowLeft" : "ArrowRight") : dy < 0 ? "ArrowUp" : "ArrowDown");
    await host.send({ type: "key", key: keys.at(-1)! });
  }
  return { host, keys };
}
