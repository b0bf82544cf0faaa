export { buildLevel, type DrawnLevel, type DrawnThing, type LegendOptions, type Meaning } from "./editors/drawing";
export { type TiledLegendOptions, tiledLevel, tiledVault } from "./editors/tiled/legend";
export type { TiledLayer, TiledMap, TiledObject, TiledTile } from "./editors/tiled/map";
export { tiledRows } from "./editors/tiled/picture";
export { readTiled, type TiledFiles } from "./editors/tiled/read";
