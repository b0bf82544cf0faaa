export type { Chart, Sighting } from "./bots/chart";
export { type Answerer, type BotDefinition, defineBot, randomBot, type Tactic } from "./bots/define";
export type { Gait, Legs, Route } from "./bots/legs";
export type { Belonging, Senses } from "./bots/senses";
export * from "./bots/tactics";
