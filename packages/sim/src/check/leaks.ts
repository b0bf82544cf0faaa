import { type Entity, type GameEvent, glimpse, sizeOf, type WorldView } from "@delvekit/core";
import { type Point, pointAt, samePoint } from "@delvekit/grid";
import type { Effect, GameDefinition, MapView, Scene, Teller, Telling, View } from "@delvekit/play";

const where = ({ x, y }: Point): string => `${x}, ${y}`;

/** A world that answers as the player would: what is not perceived is not there, and all else is what it looks like. */
function asKnown(world: WorldView): WorldView {
  const perceived = (entity: Entity): boolean => world.perceives(entity);
  const censored: Partial<WorldView> = {
    at: (cell) => world.at(cell).filter(perceived),
    occupant: (cell) => [world.occupant(cell)].find((entity) => entity !== undefined && perceived(entity)),
    actors: () => world.actors().filter(perceived),
    having: (component) => world.having(component).filter(perceived),
    things: (...tables) => world.things(...tables).filter(perceived),
    kindOf: (entity) => (entity === world.player ? world.kindOf(entity) : world.appearanceOf(entity)),
    terrainAt: (cell) => glimpse(world, cell).ground,
  };
  return new Proxy(world, {
    get(_, key): unknown {
      const member: unknown = Reflect.get(Object.hasOwn(censored, key) ? censored : world, key);
      return typeof member === "function" ? member.bind(world) : member;
    },
  });
}

function findInEffect(world: WorldView, effect: Effect): string | undefined {
  const known = (cell: Point): boolean => {
    const { ground, thing, seen, entity } = glimpse(world, cell);
    return effect.kind === "hit" ? seen || entity !== undefined : !!(ground ?? thing);
  };
  const cells = effect.kind === "hit" ? [effect.at] : [...effect.path, ...(effect.burst ?? [])];
  const { width, height } = world.level;
  const unseen = cells.find((cell) => cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height && !known(cell));
  return unseen && `shows a ${effect.kind} at ${where(unseen)}, which the player cannot see`;
}

function findInMap(world: WorldView, map: MapView): string | undefined {
  for (const thing of map.things ?? []) {
    const there = (entity: Entity): boolean =>
      world.perceives(entity) &&
      samePoint(world.positionOf(entity), thing) &&
      sizeOf(world, entity) === (thing.size ?? 1);
    if (!world.at(thing).some(there))
      return `the view lists a ${thing.look.name} at ${where(thing)}, which is not perceived`;
  }
  for (const [at, entry] of map.cells.entries()) {
    const { x, y } = pointAt(map, at);
    const cell = { x: map.x + x, y: map.y + y };
    if ((map.light?.[at] ?? -1) >= 0 && !world.sees(cell)) return `the view has light at ${where(cell)}, out of sight`;
    if (map.palette[entry]?.veil && !world.sees(cell)) return `the view has a veil at ${where(cell)}, out of sight`;
  }
  return undefined;
}

/** Watches what a presentation puts into views, for anything that the player cannot know. */
export class LeakWatch {
  /** The game to view, whose hooks report here. */
  readonly definition: GameDefinition;
  private readonly listened: ReadonlySet<string>;
  private leak: string | undefined;
  private scene: Scene | undefined;
  private known: WorldView | undefined;
  /** Each event's type, with the roles that were perceived. */
  private readonly happened = new Set<string>();

  /** `events` names all that may happen. */
  constructor(definition: GameDefinition, events: Iterable<string>) {
    const { presentation } = definition;
    const { map = {} } = presentation;
    // A listener would take the place of the plain words for a refusal.
    const told = new Set(presentation.messages.flat().map(({ event }) => event));
    const heard = [...events].filter((name) => told.has(name) || !["refused", "rejected"].includes(name));
    const listeners = heard.map((name): Telling => ({ event: name, words: (_, { seen }) => this.note(name, seen) }));
    this.listened = new Set(heard);
    const { cell, highlights } = map;
    this.definition = {
      ...definition,
      presentation: {
        ...presentation,
        messages: [listeners, presentation.messages.flat().map((telling) => this.watched(telling))],
        map: {
          ...map,
          cell:
            cell &&
            ((scene, at, ...rest) =>
              this.twice(
                scene,
                map.reveals,
                `map.cell at ${where(at)}`,
                (some) => cell.call(map, some, at, ...rest) ?? rest[0],
              )),
          highlights: (scene) => {
            this.scene = scene;
            return this.twice(scene, map.reveals, "map.highlights", (some) => highlights?.call(map, some) ?? []);
          },
        },
      },
    };
  }

  /** The first leak so far, given a view that has just been taken. */
  find({ map, events = [] }: View): string | undefined {
    const { scene } = this;
    const told = events.find(
      ({ type, roles }) => this.listened.has(type) && !this.happened.has(signature(type, roles)),
    );
    if (told) this.leak ??= `the view's event "${told.type}" names something that was not perceived`;
    const open = scene && this.definition.presentation.map?.reveals?.(scene);
    return this.leak ?? (map && scene && !open ? findInMap(scene.world, map) : undefined);
  }

  private note(type: string, seen: GameEvent["seen"]): undefined {
    this.happened.add(signature(type, seen));
  }

  /** Draws something from the true world and from the known one, which must come to the same. */
  private twice<T>(
    scene: Scene,
    reveals: ((scene: Scene) => boolean) | undefined,
    what: string,
    draw: (scene: Scene) => T,
  ): T {
    const drawn = draw(scene);
    if (reveals?.(scene)) return drawn;
    if (this.known?.level !== scene.world.level) this.known = asKnown(scene.world);
    let same = false;
    try {
      const blind = draw({ ...scene, world: this.known as WorldView });
      same = blind === drawn || JSON.stringify(blind) === JSON.stringify(drawn);
    } catch {
      // It cannot do without what it must not know.
    }
    if (!same)
      this.leak ??= `${what} depends on what the player cannot know: draw from the glimpse, or set map.reveals`;
    return drawn;
  }

  private watched({ event, words }: Telling): Telling {
    const report = (problem: string | false | undefined): void => {
      if (problem) this.leak ??= `the telling of "${event}" ${problem}`;
    };
    const watching = (teller: Teller): Teller => ({
      ...teller,
      effect(effect): void {
        report(findInEffect(teller.world, effect));
        teller.effect(effect);
      },
      reveal(facts): void {
        for (const fact of Object.values(facts).flat() as Point[])
          report(
            typeof fact?.x === "number" && !teller.world.sees(fact) && `reveals ${where(fact)}, which is out of sight`,
          );
        teller.reveal(facts);
      },
    });
    return { event, words: (data, teller) => words(data, watching(teller)) };
  }
}

function signature(type: string, roles: Readonly<Record<string, unknown>>): string {
  return [type, ...Object.keys(roles).filter((role) => roles[role])].join();
}
