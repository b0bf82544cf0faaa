// Mistakes that must not compile, each beside the form that does. `pnpm typecheck` fails if a marked line is accepted.
import { attackPlayer, attacks, Damage, Hit } from "@delvekit/combat";
import * as core from "@delvekit/core";
import { doors, generate, placeStairs, rooms, sight } from "@delvekit/dungeon";
import { hunger, Nourishment } from "@delvekit/items";
import { tell } from "@delvekit/play";
import * as v from "valibot";

declare const world: core.World;
declare const game: core.Game;
const { player } = world;

// Rows
const fields = { price: core.integer(0) };
const wares = core.kinds("wares", { category: "item", fields, rows: { axe: { glyph: ")", price: 3 } } });
// @ts-expect-error A field is missing.
core.kinds("wares", { category: "item", fields, rows: { axe: { glyph: ")" } } });
// @ts-expect-error A field is misspelt.
core.kinds("wares", { category: "item", fields, rows: { axe: { glyph: ")", price: 3, colour: "red" } } });
// @ts-expect-error A field has the wrong type.
core.kinds("wares", { category: "item", fields, rows: { axe: { glyph: ")", price: "3" } } });
// @ts-expect-error There is no such category.
core.kinds("wares", { category: "weapon", rows: {} });
world.row(wares, "axe").price satisfies number;
// @ts-expect-error The table has no such field.
world.row(wares, "axe").weight;
world.spawn(wares, "axe");
// @ts-expect-error Plain data cannot be spawned.
world.spawn(core.table("prices", { fields, rows: {} }), "axe");

// State
const Mana = core.component("mana", v.number());
world.set(player, Mana, 3);
// @ts-expect-error The data does not fit the component.
world.set(player, Mana, "full");
// @ts-expect-error An entity may lack a component.
world.get(player, Mana) satisfies number;
core.startsWith(Nourishment, () => ({ food: 9, stage: null }));
// @ts-expect-error The initial value lacks a field.
core.startsWith(Nourishment, () => ({ food: 9 }));
// @ts-expect-error The initial value does not fit the slice.
core.slice("omens", v.number(), () => "none");
// @ts-expect-error The default does not fit the option.
core.option("hard", v.boolean(), { default: "yes" });
// @ts-expect-error A game's world is for reading.
game.world.set(player, Mana, 3);

// Actions
core.Move({ direction: "ne" });
// @ts-expect-error There is no such direction.
core.Move({ direction: "up" });
// @ts-expect-error An argument is missing.
core.Move();
core.perform(core.Wait, () => core.done());
// @ts-expect-error An action must say how it turned out.
core.perform(core.Wait, () => {});
core.decides(() => core.Wait());
// @ts-expect-error A behaviour gives a command, not an outcome.
core.decides(() => core.done());

// Hooks
core.on(Hit, "attacker", (_world, { damage }) => damage satisfies number);
// @ts-expect-error The event has no such role.
core.on(Hit, "victim", () => {});
// @ts-expect-error The event has no such field.
core.on(Hit, (_world, { amount }) => amount);
// @ts-expect-error The event's data is incomplete.
world.emit(core.Moved, { actor: player });
// @ts-expect-error A value is no event.
core.on(Damage, () => {});
core.modify(Damage, { add: (view) => view.turn });
// @ts-expect-error An event is no value.
core.modify(Hit, { add: 1 });
// @ts-expect-error A modifier must not roll.
core.modify(Damage, { add: (view) => view.rng.below(3) });
core.overrule(core.CanEnter, () => false);
// @ts-expect-error A ruling must not write.
core.overrule(core.CanEnter, (view) => void view.destroy(player));
// @ts-expect-error A ruling is a yes or a no.
core.overrule(core.CanEnter, () => 1);
tell(Hit, ({ damage }) => `${damage}`);
// @ts-expect-error A message can tell only what its event has.
tell(Hit, ({ amount }) => `${amount}`);

// Modules
core.rule("mine", [doors(), core.movement({ ways: 4 })], { needs: { movement: core.Move }, after: ["sight"] });
// @ts-expect-error A module must be called.
core.rule("mine", [doors]);
// @ts-expect-error A behaviour belongs in `decides`.
core.rule("mine", [attackPlayer()]);
// @ts-expect-error A need is shown by a token.
core.rule("mine", [], { needs: { movement: "move" } });
// @ts-expect-error A step goes 4 or 8 ways.
core.movement({ ways: 5 });
// @ts-expect-error The option is misspelt.
attackPlayer({ clearline: true });
// @ts-expect-error Hunger needs its stages.
hunger({});
// @ts-expect-error Sight needs a shape.
sight({});
attacks({ fighter: () => ({ power: 1 }), formula: ({ power }) => ({ hit: true, damage: power }) });
// @ts-expect-error The formula reads what no fighter has.
attacks({ fighter: () => ({ power: 1 }), formula: ({ skill }) => ({ hit: true, damage: skill }) });
generate(rooms(), { seed: 1, passes: [placeStairs()] });
// @ts-expect-error A level needs a seed or a stream.
generate(rooms(), {});
// @ts-expect-error A pass is no generator.
generate(placeStairs(), { seed: 1 });
