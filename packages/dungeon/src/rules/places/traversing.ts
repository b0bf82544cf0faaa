import { type Entity, engine, type Task } from "@delvekit/core";

/** The task that takes stairs which have `Leads`. `stairs` finds it here, and so costs nothing more without `places`. */
export const Traversing = engine.policy<Task<Entity> | undefined>("traversing", undefined);
