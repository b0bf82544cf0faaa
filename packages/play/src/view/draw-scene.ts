import { createRng, type Game } from "@delvekit/core";
import type { Size } from "@delvekit/grid";
import type { GameDefinition, Scene } from "../game/definition";
import type { Log } from "../narrator/log";
import type { Settings } from "../ui/ui";
import { drawMap, type Overlay } from "./draw-map";
import type { View } from "./view";

/** What a presentation draws on, for calling its `panels` or `summary` without a host. */
export function sceneOf(game: Game, settings: Readonly<Settings>): Scene {
  const { world } = game;
  return { game, world, settings, cosmetic: (...name) => createRng(world.seed, "cosmetic", world.turn, ...name) };
}

/** The view of a game that nobody is playing; a host adds its dialog and commands. */
export function stillView(
  { ruleset, title, presentation }: GameDefinition,
  scene: Scene | undefined,
  log: Log,
  room: Size | undefined,
  overlay: Overlay = {},
): View {
  const { theme = { style: "dungeon" }, minimum } = presentation;
  return {
    game: { id: ruleset.id, title, theme },
    seed: scene?.world.seed ?? null,
    steps: 0,
    map: scene ? drawMap(scene, presentation.map, room, overlay) : null,
    panels: scene ? presentation.panels(scene) : [],
    log: log.view(),
    dialog: null,
    commands: [],
    typing: null,
    effects: [],
    notice: null,
    ticking: false,
    ...(minimum && { minimum }),
    takesInterrupt: false,
    closed: false,
  };
}
