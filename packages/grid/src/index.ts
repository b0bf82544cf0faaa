export * from "./grid";
export {
  type DistanceField,
  type DownhillOptions,
  distanceField,
  type FieldGoal,
  type FieldOptions,
  type FleeOptions,
} from "./paths/fields";
export type { MoveOptions } from "./paths/moves";
export { createPathfinder, findPath, type Pathfinder, type PathOptions, type PathResult } from "./paths/paths";
export * from "./paths/plans";
export * from "./point";
export * from "./regions";
export * from "./sight/areas";
export type { Cone } from "./sight/cones";
export type { GapOptions } from "./sight/gaps";
export type { Light, Rgb } from "./sight/lamps";
export * from "./sight/light";
export * from "./sight/lines";
export type { FieldOfView } from "./sight/seen";
export * from "./sight/sight";
