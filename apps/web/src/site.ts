import games from "virtual:games";
import { reasonOf } from "@delvekit/core";
import type { GameDefinition } from "@delvekit/play";
import type { Store } from "@delvekit/save";
import type { Parcel } from "./trail";

/** What each page is given. Its address is `#/page/game?query`, which works under any base path. */
export interface PageProps {
  readonly game: string;
  readonly query: URLSearchParams;
  readonly parcel: Parcel;
  readonly store: Store;
  /** Keeps the next page back until some work, such as a last save, is done. */
  finish(work: Promise<void>): void;
  go(address: string, parcel?: Parcel): void;
}

/** The address of a page. */
export function addressOf(page: string, game: string, query: Record<string, string> | URLSearchParams = {}): string {
  const search = String(new URLSearchParams(query));
  return `#/${page}${game && `/${game}`}${search && `?${search}`}`;
}

/** Fetches one of the site's games. */
export async function loadGame(id: string): Promise<GameDefinition> {
  const entry = games.find((game) => game.id === id);
  if (!entry) throw new Error(`There is no game "${id}" here. There are ${games.map((game) => game.id).join(", ")}.`);
  return (await entry.load()).default;
}

/** What is wrong with a picked file, after its name. */
export function faultIn({ name }: File, error: unknown): string {
  return reasonOf(error).startsWith(name) ? reasonOf(error) : `${name}: ${reasonOf(error)}`;
}
