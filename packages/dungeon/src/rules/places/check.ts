import { amountSchema, checkData, DelvekitError, levelKey, type Problem } from "@delvekit/core";
import { hexSchema } from "../light/lamps";
import { isWayMark } from "./build";
import { type Content, checkTerrain, drawnMap, kindNamed, terrainTexts, thingNamed } from "./marks";
import { type LevelPlan, type Plan, parentOf, planFor, rangeOf, type Scatter } from "./plan";
import { isTable } from "./scatter";

type Path = Problem["path"];

function fail(message: string): never {
  throw new DelvekitError(message);
}

function checkSource(content: Content, { from }: Scatter): void {
  if (typeof from === "string") thingNamed(content, from);
  else if (!isTable(from)) {
    for (const name in from) kindNamed(content, name);
    const weights = Object.values(from);
    if (!(weights.every((weight) => weight >= 0) && weights.some(Boolean)))
      fail("needs weights from 0, and one above 0");
  } else if (!content.tables.has(from.name)) fail(`the table "${from.name}" is not listed: add it to \`content\``);
}

function checkMap(content: Content, plans: readonly LevelPlan[], plan: LevelPlan): void {
  if (!plan.map) return void (plan.generator || fail("needs a generator or a map"));
  const { map, things } = drawnMap(content, plan, plan.map);
  for (const id of map.palette) checkTerrain(content, id);
  for (const { thing } of things) if (!isWayMark(plans, thing)) thingNamed(content, thing);
}

/** The effect `portal`, wherever a row lists it, must lead to a level that has a plan. */
function checkPortals({ kinds }: Content, plans: readonly LevelPlan[]): Problem[] {
  return [...kinds.values()].flatMap(({ table, id, row }) =>
    Object.entries(row).flatMap(([field, list]) => {
      const mentions = (Array.isArray(list) ? list : []) as { portal?: unknown; place?: string }[];
      const targets = mentions.flatMap((it) =>
        typeof it?.portal === "number" ? { depth: it.portal, place: it.place } : [],
      );
      return targets
        .filter((to) => !planFor(plans, to))
        .map((to) => ({
          path: [table, id, field],
          message: `there is no level ${levelKey(to)} for a portal to lead to`,
        }));
    }),
  );
}

/** Everything that is wrong with some plans, each mistake with its place. */
export function checkPlans(content: Content, plans: readonly Plan[]): Problem[] {
  const problems: Problem[] = [];
  if (!plans.some(({ place }) => place === undefined))
    problems.push({ path: ["levels"], message: "needs a plan that has no `place`, where play begins" });
  plans.forEach((plan, i) => {
    const attempt = (path: Path, check: () => unknown): void => {
      try {
        check();
      } catch (error) {
        if (!(error instanceof DelvekitError)) throw error;
        problems.push({ path: ["levels", i, ...path], message: error.message });
      }
    };
    const [[first, last], parent, { kind, on } = {}] = [rangeOf(plan), parentOf(plan), plan.entrance];
    if (!Number.isInteger(first) || !(last >= first))
      attempt(["depth"], () => fail("expected a whole number, or two with the least first"));
    if (parent && (plan.place === undefined || !planFor(plans, parent)))
      attempt(["from"], () =>
        fail(plan.place ? `there is no level ${levelKey(parent)}` : "needs a `place` to lead to"),
      );
    if (kind !== undefined)
      attempt(["entrance"], () => kindNamed(content, kind).category === "stairs" || fail(`"${kind}" is not stairs`));
    if (on !== undefined) attempt(["entrance", "on"], () => checkTerrain(content, on));
    checkData(hexSchema, plan.ambient ?? "#000000", ["levels", i, "ambient"], problems);
    const { wall, floor } = terrainTexts(content, plan);
    const before = problems.length;
    for (const [tile, id] of Object.entries({ wall, floor, ...plan.terrain }))
      attempt(["terrain", tile], () => checkTerrain(content, id));
    if (problems.length === before) attempt(plan.map ? ["map"] : [], () => checkMap(content, plans, plan));
    plan.scatter.forEach((entry, j) => {
      attempt(["scatter", j, "from"], () => checkSource(content, entry));
      if (entry.on !== undefined) attempt(["scatter", j, "on"], () => checkTerrain(content, entry.on as string));
      for (const field of ["count", "pack"] as const) {
        const amount = checkData(amountSchema, entry[field] ?? 1, ["levels", i, "scatter", j, field], problems);
        if ([amount].flat().some((one) => typeof one === "number" && one < 0))
          attempt(["scatter", j, field], () => fail("cannot be less than 0"));
      }
    });
  });
  return [...problems, ...checkPortals(content, plans)];
}
