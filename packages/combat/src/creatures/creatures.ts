import { type Rule, rule } from "@delvekit/core";
import { behaviours } from "../behaviours/named";
import { attackByBump } from "../blows/melee";
import { diceAttacks } from "./dice-attacks";
import { type SensesOptions, senses } from "./senses";
import { type SideRow, sides } from "./sides";

/** The options of `senses`, and the rows of `sides`. */
export interface CreaturesOptions extends SensesOptions {
  readonly sides?: Readonly<Record<string, SideRow>>;
}

/** What most games need for monsters that fight: `diceAttacks`, `attackByBump`, `sides`, `senses` and `behaviours`. */
export function creatures(options: CreaturesOptions = {}): Rule {
  return rule("creatures", [diceAttacks(), attackByBump(), sides(options.sides), senses(options), behaviours()]);
}
