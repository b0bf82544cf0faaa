export * from "./areas";
export type { Cone } from "./cones";
export {
  type DistanceField,
  type DownhillOptions,
  distanceField,
  type FieldGoal,
  type FieldOptions,
  type FleeOptions,
} from "./fields";
export type { SightOptions } from "./gaps";
export * from "./grid";
export type { Light, Rgb } from "./lamps";
export * from "./light";
export * from "./lines";
export type { MoveOptions } from "./moves";
export { createPathfinder, findPath, type Pathfinder, type PathOptions, type PathResult } from "./paths";
export * from "./plans";
export * from "./point";
export * from "./regions";
export type { FieldOfView } from "./seen";
export * from "./sight";
