import { Bearing, glimpse, Holding, type Kind, type WorldView } from "@delvekit/core";
import { BurntOut, FireStarted, Fuel, flameAt, GasExploded, gasAt, lightOn } from "@delvekit/dungeon";
import { lookOf, phrases, tell } from "@delvekit/play";
import type { KitPart, KitScene } from "../part";
import { BAD, NOTABLE, says } from "../says";
import { sentencesOf } from "../terms";

/** Terrain that is slow, harmful or changeable. */
export const groundPart: KitPart = {
  modules: ["ground", "fire"],
  describeCell(scene, cell) {
    const { ground } = glimpse(scene.world, cell);
    return ground ? sentencesOf(scene, ground) : [];
  },
};

const lights = phrases("light", {
  torch: "Light",
  burntOut: "{the torch} burns out.",
  turnsLeft: "{left} {left#turn|turns} left",
});

/** What is seen without any light is drawn in this much of its colours: dim, and a little blue. */
const GLOOM = [84, 88, 112] as const;

/** Turns of light below which the panel warns. */
const LOW_FUEL = 20;

/** Light and torches. */
export const lightPart: KitPart = {
  modules: ["light"],
  words: lights,
  messages: [says(BurntOut, lights.burntOut, NOTABLE)],
  light({ world }) {
    const at = lightOn(world);
    return (cell) => {
      const [red, green, blue] = at(cell);
      const lifted = (part: number, least: number): number => least + (part * (255 - least)) / 255;
      return [lifted(red, GLOOM[0]), lifted(green, GLOOM[1]), lifted(blue, GLOOM[2])];
    };
  },
  status(scene) {
    const { world } = scene;
    const carried = [Bearing, Holding].flatMap((list) => world.get(world.player, list) ?? []);
    const fuel = carried.map((item) => world.get(item, Fuel)).find((it) => it?.raised);
    if (!fuel) return [];
    return [{ label: lights.torch(scene), text: String(fuel.left), ...(fuel.left < LOW_FUEL && { color: BAD }) }];
  },
  tags(scene, thing) {
    const fuel = scene.world.get(thing, Fuel);
    return fuel ? [lights.turnsLeft(scene, fuel)] : [];
  },
};

const fires = phrases("fire", { started: "A fire breaks out.", burning: "It is on fire." });

const fireOf = ({ ruleset }: WorldView): Kind => ruleset.kinds.get("flames.fire") as Kind;

/** Fire. */
export const firePart: KitPart = {
  modules: ["fire"],
  words: fires,
  messages: [
    tell(FireStarted, ({ at }, t) => (t.world.sees(at) ? { text: fires.started(t), color: NOTABLE } : undefined)),
  ],
  veil({ world }) {
    const look = lookOf(fireOf(world));
    return (cell) => {
      const flame = flameAt(world, cell);
      return flame && { look, density: Math.min(1, 0.25 + flame.turns / 4), glows: true };
    };
  },
  describeCell: (scene, cell) =>
    scene.world.sees(cell) && flameAt(scene.world, cell)
      ? [fires.burning(scene), ...sentencesOf(scene, fireOf(scene.world))]
      : [],
};

const gases = phrases("gas", { hangs: "There is {gas} in the air.", exploded: "The {gas} explodes!" });

/** The parts in a cell at which a gas is drawn at its thickest. */
const DENSEST = 80;

function aboutGas(scene: KitScene, gas: Kind): string[] {
  return [gases.hangs(scene, { gas: gas.name }), ...sentencesOf(scene, gas)];
}

/** Gas. */
export const gasPart: KitPart = {
  modules: ["gases"],
  words: gases,
  messages: [
    tell(GasExploded, ({ gas, cells }, t) => {
      const name = t.world.ruleset.kinds.get(`gases.${gas}`)?.name;
      return cells.some((cell) => t.world.sees(cell))
        ? { text: gases.exploded(t, { gas: name }), color: BAD }
        : undefined;
    }),
  ],
  veil:
    ({ world }) =>
    (cell) => {
      const [gas] = gasAt(world, cell);
      return gas && { look: lookOf(gas.kind), density: Math.min(1, 0.25 + gas.parts / DENSEST) };
    },
  describeCell: (scene, cell) =>
    scene.world.sees(cell) ? gasAt(scene.world, cell).flatMap(({ kind }) => aboutGas(scene, kind)) : [],
};
