import { Leads, levelKey, type WorldView } from "@delvekit/core";
import { Ascend, CanTakeStairs, Descend, PortalOpened } from "@delvekit/dungeon";
import { phrases } from "@delvekit/play";
import { goTo, type Sighting, type Tactic, when } from "@delvekit/sim/bots";
import type { KitPart } from "../part";
import { NOTABLE, says } from "../says";
import { levelName } from "../terms";
import { LONGEST_STAY, stayOf } from "./stairs";

const words = phrases("places", {
  portal: "A portal opens.",
  wayTo: "way to {name}",
  leadsTo: "It leads to {name}.",
  leadsOut: "It leads out of here for good.",
});

function leadsOf({ looks: { row } }: Sighting): unknown {
  return "leads" in row ? row.leads : "down";
}

/** Goes to the end of each side branch and back before it goes on down. It leaves portals alone. */
function tours(world: WorldView): Tactic {
  const finished = new Set<string>();
  const take = (ways: readonly Sighting[], command: typeof Descend | typeof Ascend): Tactic =>
    goTo({ targets: () => ways.map(({ at }) => at), arrive: () => command() });
  return (senses, legs) => {
    const { place } = world.level;
    const stairs = senses.chart.things().filter(({ entity }) => world.has(entity, Leads));
    const onward = stairs.filter((it) => {
      const { to } = world.need(it.entity, Leads);
      const isOpen = world.allows(CanTakeStairs, { actor: world.player, stairs: it.entity, way: "down" }, true);
      return leadsOf(it) === "down" && isOpen && !(to && finished.has(levelKey(to)));
    });
    const aside = onward.filter(({ entity }) => (world.need(entity, Leads).to ?? { place }).place !== place);
    const step = take(aside, Descend)(senses, legs) ?? take(onward, Descend)(senses, legs);
    if (step || place === undefined) return step;
    const back = take(
      stairs.filter((it) => leadsOf(it) === "up"),
      Ascend,
    )(senses, legs);
    if (back && "do" in back && back.do === Ascend.name) finished.add(levelKey(world.level));
    return back;
  };
}

/** Named places and portals. */
export const placesPart: KitPart = {
  modules: ["places"],
  words,
  refusals: { leadsNowhere: "No portal opens here." },
  messages: [says(PortalOpened, words.portal, NOTABLE)],
  name(scene, thing) {
    const { world } = scene;
    const to = world.kindOf(thing).key === "ways.entrance" ? world.get(thing, Leads)?.to : undefined;
    return to && words.wayTo(scene, { name: levelName(scene, world, to) });
  },
  describe(scene, thing) {
    const leads = scene.world.get(thing, Leads);
    if (!leads?.to) return leads ? [words.leadsOut(scene)] : [];
    const name = levelName(scene, scene.world, leads.to);
    return name ? [words.leadsTo(scene, { name })] : [];
  },
  habits({ world }) {
    const [leave, stayed] = [tours(world), stayOf()];
    return { fight: when((senses) => stayed(senses) > LONGEST_STAY, leave), leave };
  },
};
