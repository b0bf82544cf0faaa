export type { ModFile, Played, Variant } from "./node/errand";
export { importGame, watchGame } from "./node/game-module";
export { createPool, LostThread, type PlayOptions, type Pool, type PoolOptions } from "./node/pool";
export { serveGames } from "./node/serve";
export { encodeShard, mergeShardFiles, type Part, readPart, type Shard, spanOf } from "./node/shards";
