export type { ModFile, Played, Variant } from "./node/errand";
export { importGame, watchGame } from "./node/game-module";
export { createPool, LostThread, type PlayOptions, type Pool, type PoolOptions } from "./node/pool";
export { serveGames } from "./node/serve";
export { encodeShard, mergeShardFiles, readPart, type Shard, type ShardPart, spanOf } from "./node/shards";
