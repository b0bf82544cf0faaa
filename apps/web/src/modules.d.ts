/// <reference types="vite/client" />

declare module "virtual:games" {
  const games: readonly {
    readonly id: string;
    readonly title: string;
    readonly about: string;
    /** Whether it has a scoreboard. */
    readonly scored: boolean;
    load(): Promise<{ default: import("@delvekit/play").GameDefinition }>;
  }[];
  export default games;
}

declare module "virtual:sprites" {
  import type { SpriteSheet, Sprites } from "@delvekit/browser";

  const loaders: ReadonlyMap<string, () => Promise<{ default?: Sprites; sheet?: SpriteSheet }>>;
  export default loaders;
}
