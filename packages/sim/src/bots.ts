export type { Chart, Sighting } from "./bots/chart";
export { type Answerer, type BotDefinition, defineBot, randomBot, type Tactic } from "./bots/define";
export * from "./bots/footwork";
export type { Gait, Legs, Route } from "./bots/legs";
export * from "./bots/search";
export type { Belonging, Senses } from "./bots/senses";
export * from "./bots/survival";
export * from "./bots/tactics";
