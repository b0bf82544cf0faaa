import { type Entity, Health, isHostile, type Kind } from "@delvekit/core";
import { capitalize, lookOf, type Panel, type PanelItem, thingsInView } from "@delvekit/play";
import type { KitScene } from "../part";
import { gauge } from "../terms";
import { SCREENS } from "./words";

/** Columns of the side panel, which leave 56 of a terminal's 80 to the map. */
const WIDTH = 22;

/** Rows beside the map in a terminal of 24. */
const HEIGHT = 19;

/** Rows that the list of what is in sight has, however long the status is. */
const LEAST_LISTED = 4;

/** A thing's row, with a creature's health, and a second row for tags that do not fit beside its name. */
function entryOf({ world, kit }: KitScene, thing: Entity): PanelItem[][] {
  const looks = world.appearanceOf(thing);
  const named = { look: lookOf(looks), label: capitalize(kit.label(world, thing)), text: "" };
  // The tags of an item compare it with what is worn, which is too long for this list.
  if (looks.category === "item") return [[named]];
  // What only looks like a creature has no health to show.
  const { hp = 0, max = null } =
    (looks.category === "monster" && looks.key === world.kindOf(thing).key && world.get(thing, Health)) || {};
  const color = isHostile(world, thing, world.player) ? "red" : "green";
  const row: PanelItem = max
    ? { ...named, text: hp < max ? `${Math.ceil((100 * hp) / max)}%` : "", color, meter: { value: hp, max } }
    : named;
  const tags = kit.tags(world, thing).join(", ");
  if (!tags) return [[row]];
  const fits = !row.text && named.label.length + tags.length + 3 <= WIDTH;
  return fits ? [[{ ...row, text: tags }]] : [[row], [{ text: `  ${tags}`, color: "gray" }]];
}

/** Shots are gone at once, and lamps that stand about are only scenery. */
function isWorthListing({ category, row }: Kind): boolean {
  const isScenery = category === "feature" && "light" in row && !("sells" in row || "services" in row || row.about);
  return category !== "projectile" && !isScenery;
}

function healthOf(scene: KitScene): PanelItem[] {
  const health = scene.world.get(scene.world.player, Health);
  if (!health) return [];
  const [label, { hp, max }] = [SCREENS.health(scene), health];
  if (max === null) return [{ label, text: String(hp) }];
  return [gauge(label, hp, max, hp * 4 <= max ? "red" : hp * 2 <= max ? "yellow" : "green")];
}

/** The player's meters, then their other figures. */
export function statusOf(scene: KitScene): PanelItem[] {
  return [...healthOf(scene), ...scene.kit.parts.flatMap((part) => part.status?.(scene) ?? [])].sort(
    (a, b) => Number(!a.meter) - Number(!b.meter),
  );
}

/** The player's meters, and under them what is in sight: foes first, then other creatures, then things, each by nearness. */
export function sidePanels(scene: KitScene): Panel[] {
  const { world } = scene;
  const own = world.appearanceOf(world.player);
  const status = statusOf(scene);
  const urgency = (thing: Entity): number =>
    world.appearanceOf(thing).category !== "monster" ? 0 : isHostile(world, thing, world.player) ? 2 : 1;
  const things = thingsInView(world)
    .filter((thing) => isWorthListing(world.appearanceOf(thing)))
    .sort((a, b) => urgency(b) - urgency(a));
  const room = Math.max(LEAST_LISTED, HEIGHT - status.length - 3);
  const rows: PanelItem[][] = [];
  for (const [listed, thing] of things.entries()) {
    const entry = entryOf(scene, thing);
    if (rows.length + entry.length > room - Number(listed < things.length - 1)) {
      rows.push([{ text: SCREENS.andMore(scene, { count: things.length - listed }), color: "gray" }]);
      break;
    }
    rows.push(...entry);
  }
  return [
    {
      side: "left",
      width: WIDTH,
      title: capitalize(own.name),
      portrait: lookOf(own),
      rows: [...status.map((item) => [item]), []],
    },
    { side: "left", title: SCREENS.inSight(scene), rows, width: WIDTH, list: true },
  ];
}
