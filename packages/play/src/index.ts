export { ARROWS, type Binding, type BindingOptions, bind, bindDirections, type Controls, DIAGONALS, type DirectionKeys, joinKeys, type Run, WASD } from "./controls";
export * from "./definition";
export type * from "./host-options";
export * from "./remote";
export * from "./telling";
export type * from "./ui";
export type * from "./view";
