import { Call, IdentifyWhich, isKnown, Label, loreOf, NameIt } from "@delvekit/items";
import { asks, phrases } from "@delvekit/play";
import type { KitPart } from "../part";
import { itemOffers } from "../screens/items";

const words = phrases("identification", {
  call: "Call",
  callIt: "Call it:",
  which: "Identify what?",
  looks: "{look} {name}",
  called: "{name} called {called}",
  unknown: "You do not know what it does.",
});

const MOST_LETTERS = 50;

/** Unknown things, their looks and the player's names for them. */
export const identificationPart: KitPart = {
  modules: ["identification"],
  words,
  questions: (kit) => [
    asks(NameIt, (ui) => ui.text(words.callIt(ui), { maxLength: MOST_LETTERS })),
    asks(IdentifyWhich, (ui, _, prompt) =>
      ui.choose({ title: words.which(ui), choices: itemOffers(ui, kit, prompt.kind === "item" ? prompt.items : []) }),
    ),
  ],
  verbs: [
    {
      label: words.call,
      key: "c",
      inPackOnly: true,
      fits: (world, item) => !isKnown(world, item),
      run: async (ui, item) => Call({ item, name: await ui.text(words.callIt(ui), { maxLength: MOST_LETTERS }) }),
    },
  ],
  name(scene, thing, plain) {
    const { world } = scene;
    const lore = isKnown(world, thing) ? undefined : loreOf(world, world.kindOf(thing));
    const name = lore ? words.looks(scene, { look: lore.look, name: plain }) : plain;
    const called = lore?.called ?? world.get(thing, Label);
    return called ? words.called(scene, { name, called }) : name;
  },
  describe: (scene, thing) => (isKnown(scene.world, thing) ? [] : [words.unknown(scene)]),
};
