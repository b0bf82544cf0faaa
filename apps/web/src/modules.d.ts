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
  const loaders: ReadonlyMap<string, () => Promise<{ default: import("@delvekit/browser").Sprites }>>;
  export default loaders;
}
