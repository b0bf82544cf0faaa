import * as combat from "@delvekit/combat";
import * as core from "@delvekit/core";
import * as testing from "@delvekit/core/testing";
import * as dungeon from "@delvekit/dungeon";
import * as rexpaint from "@delvekit/dungeon/rexpaint";
import * as tiled from "@delvekit/dungeon/tiled";
import * as grid from "@delvekit/grid";
import * as hex from "@delvekit/grid/hex";
import * as items from "@delvekit/items";
import * as kit from "@delvekit/kit";
import * as play from "@delvekit/play";
import * as save from "@delvekit/save";
import * as sim from "@delvekit/sim";
import * as bots from "@delvekit/sim/bots";
import * as valibot from "valibot";
import type { IMPORTABLE } from "../importable";

const MODULES: Readonly<Record<(typeof IMPORTABLE)[number], object>> = {
  "@delvekit/core": core,
  "@delvekit/core/testing": testing,
  "@delvekit/grid": grid,
  "@delvekit/grid/hex": hex,
  "@delvekit/dungeon": dungeon,
  "@delvekit/dungeon/rexpaint": rexpaint,
  "@delvekit/dungeon/tiled": tiled,
  "@delvekit/combat": combat,
  "@delvekit/items": items,
  "@delvekit/kit": kit,
  "@delvekit/play": play,
  "@delvekit/save": save,
  "@delvekit/sim": sim,
  "@delvekit/sim/bots": bots,
  valibot,
};

/** A module's exports. Reading one that it lacks throws, as a real import would, and says where to find it. */
function exportsOf(name: string, module: object): object {
  const lacking = new Proxy(
    {},
    {
      get(_, key): undefined {
        if (typeof key === "symbol") return undefined;
        const [home] = Object.entries(MODULES).find(([, other]) => Object.hasOwn(other, key)) ?? [];
        const hint = home ? `: it is in ${home}` : core.didYouMean(key, Object.keys(module));
        throw new core.DelvekitError(`${name} has no export "${key}"${hint}`);
      },
    },
  );
  return Object.setPrototypeOf({ ...module, __esModule: true }, lacking);
}

/** What an import in the user's text gives. */
export function importOf(name: string, files: Readonly<Record<string, string>>): object {
  if (Object.hasOwn(MODULES, name)) return exportsOf(name, MODULES[name as keyof typeof MODULES]);
  if (Object.hasOwn(files, name)) return { __esModule: true, default: JSON.parse(files[name] as string) };
  const hint = core.didYouMean(name, Object.keys(MODULES)) || ". It has the engine's packages and valibot";
  throw new core.DelvekitError(`The workshop cannot import "${name}"${hint}`);
}
