import { Use } from "@delvekit/items";
import { ascend, collect, defineBot, descend, explore, fight, fromPack, type Senses, when } from "@delvekit/sim/bots";
import { Oil } from "./lamp";

const hasStone = ({ pack }: Senses): boolean => pack().some(({ looks }) => looks.id === "sunstone");
const needs = (id: string, { hp, shown }: Senses): boolean =>
  id === "oil" ? shown(Oil) < 100 : id === "mushroom" && hp <= 20;

export default defineBot({
  about: "Goes down, takes the sunstone and climbs out",
  shown: [Oil],
  tactics: () => [
    fromPack(({ entity, looks }, senses) => (needs(looks.id, senses) ? Use({ item: entity }) : undefined)),
    fight({ chase: 0 }),
    collect({ wants: (_, { pack }) => pack().length < 8, within: 10 }),
    when(hasStone, ascend()),
    collect({ wants: ({ looks }) => looks.id === "sunstone" }),
    descend(),
    explore(),
  ],
});
