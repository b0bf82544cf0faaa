import { integer, type Rng, table } from "@delvekit/core";

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** R90: the 27 colours of potions. */
export const COLOURS = words(`
  amber azure beige black blue bronze brown coral crimson emerald golden green grey indigo ivory lavender lilac
  maroon mauve ochre olive orange pink russet scarlet teal violet`);

/** 21 beginnings by 7 endings: 147 syllables. */
const SYLLABLES = words("b d f g h k l m n p r s t v z th sh kr gl br y").flatMap((start) =>
  words("a el im o ur an esk").map((end) => start + end),
);

const METALS = words(`
  aluminium antimony bismuth brass bronze chrome cobalt copper electrum gold iridium iron lead nickel osmium pewter
  platinum silver steel tin titanium zinc`);

const WOODS = words(`
  acacia alder apple ash aspen bamboo beech birch boxwood cedar cherry chestnut cypress ebony elder elm hawthorn
  hazel hickory holly juniper larch linden mahogany maple oak pine poplar rowan teak walnut willow yew`);

/** The 26 stones of rings, with what each adds to a ring's worth. */
export const stones = table("stones", {
  fields: { worth: integer(0, 1e6) },
  rows: {
    flint: { worth: 5 },
    slate: { worth: 15 },
    marble: { worth: 25 },
    agate: { worth: 40 },
    jasper: { worth: 40 },
    amber: { worth: 50 },
    coral: { worth: 50 },
    jet: { worth: 50 },
    malachite: { worth: 50 },
    quartz: { worth: 50 },
    garnet: { worth: 60 },
    onyx: { worth: 60 },
    moonstone: { worth: 63 },
    turquoise: { worth: 70 },
    citrine: { worth: 80 },
    amethyst: { worth: 150 },
    opal: { worth: 200 },
    topaz: { worth: 200 },
    jade: { worth: 220 },
    pearl: { worth: 225 },
    spinel: { worth: 285 },
    diamond: { worth: 300 },
    emerald: { worth: 300 },
    ruby: { worth: 300 },
    sapphire: { worth: 300 },
    alexandrite: { worth: 350 },
  },
});

const MAX_TITLE = 40;

/** A scroll's title. */
export function drawTitle(rng: Rng): string {
  let title = "";
  for (let left = rng.range(2, 4); left > 0; left--) {
    let gap = title ? " " : "";
    for (let syllables = rng.range(1, 3); syllables > 0; syllables--) {
      const longer = title + gap + rng.pick(SYLLABLES);
      if (longer.length <= MAX_TITLE) [title, gap] = [longer, ""];
    }
  }
  return title;
}

/** A stick's material and form: "oak staff". */
export function drawStick(rng: Rng): string {
  return rng.chance(1, 2) ? `${rng.pick(METALS)} wand` : `${rng.pick(WOODS)} staff`;
}

/** How many different looks sticks can have. */
export const STICK_LOOKS = METALS.length + WOODS.length;
