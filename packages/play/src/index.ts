export {
  ARROWS,
  type Binding,
  type BindingOptions,
  bind,
  bindDirections,
  COMPASS,
  type Controls,
  DIAGONALS,
  type DirectionKeys,
  type Handler,
  joinKeys,
  WASD,
} from "./controls";
export * from "./definition";
export { createHost } from "./host/host";
export type * from "./host-options";
export { decodeKeys } from "./keys";
export { lookOf } from "./map-view";
export * from "./remote";
export { parseSignal } from "./signals";
export * from "./survey";
export * from "./telling";
export type * from "./ui";
export type * from "./view";
export * from "./viewer";
