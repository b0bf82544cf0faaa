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
} from "./controls/bindings";
export { decodeKeys } from "./controls/keys";
export { parseSignal } from "./controls/signals";
export * from "./game/definition";
export * from "./game/survey";
export { createHost } from "./host/host";
export type * from "./host/options";
export * from "./narrator/telling";
export * from "./playback/viewer";
export * from "./remote/session";
export type * from "./ui/ui";
export { lookOf } from "./view/looks";
export type * from "./view/view";
