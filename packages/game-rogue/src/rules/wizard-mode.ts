import { option, slice, type WorldView } from "@delvekit/core";
import * as v from "valibot";

/** R121, R122: such a game starts in wizard mode, so it is never scored. */
export const WizardAllowed = option("wizard", v.boolean(), {
  default: false,
  about: "Start in wizard mode, which + turns off and on. The game is not scored.",
});

export const WizardMode = slice("wizardMode", v.boolean(), (world) => world.option(WizardAllowed));

export function isWizard(world: WorldView): boolean {
  return world.slice(WizardMode);
}
