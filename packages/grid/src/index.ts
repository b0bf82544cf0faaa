export * from "./grid";
export * from "./point";
