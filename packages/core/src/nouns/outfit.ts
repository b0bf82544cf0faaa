import { engine } from "../declare/engine";
import { on } from "../declare/hooks";
import type { Component } from "../declare/tokens";
import type { Part } from "../ruleset";
import type { WorldView } from "../world";

/** The player has been made, or loaded from a save. */
export const Outfitting = engine.event("outfitting", [], { silent: true });

/**
 * Lists a component that the player always has. They get `initial` if the game starts without it, or if a save is older
 * than the rule that needs it.
 */
export function startsWith<T>(component: Component<T>, initial: (world: WorldView) => NoInfer<T>): Part {
  return [
    component,
    on(Outfitting, (world) => {
      if (!world.has(world.player, component)) world.set(world.player, component, initial(world));
    }),
  ];
}
