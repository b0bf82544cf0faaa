export * from "./fields";
export * from "./grid";
export * from "./lines";
export type { MoveOptions } from "./moves";
export * from "./paths";
export * from "./point";
export * from "./regions";
export * from "./sight";
