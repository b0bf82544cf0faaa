import { usableFields } from "@delvekit/core";
import { rangedFields } from "./gear/ranged";
import { gearFields } from "./gear/slots";
import { oddsFields } from "./loot/odds";
import { containerFields } from "./packs/containers";
import { stackFields } from "./packs/stowing";
import { priceFields } from "./trade/deals";
import { chargeFields } from "./use/using";

/** Every field that a table of items can have. A row that uses one is refused unless its rule is listed. */
export const itemFields = {
  ...oddsFields,
  ...priceFields,
  ...stackFields,
  ...gearFields,
  ...rangedFields,
  ...usableFields,
  ...chargeFields,
  holds: containerFields.holds,
};
