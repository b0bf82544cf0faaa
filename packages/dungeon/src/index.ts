export * from "./maps";
