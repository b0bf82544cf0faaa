/// <reference types="vite/client" />

declare module "virtual:games" {
  const games: readonly {
    readonly id: string;
    readonly title: string;
    readonly about: string;
    load(): Promise<{ default: import("@delvekit/play").GameDefinition }>;
  }[];
  export default games;
}

declare module "virtual:sprites" {
  const loaders: ReadonlyMap<string, () => Promise<{ default: import("@delvekit/browser").Sprites }>>;
  export default loaders;
}
