// What is played for each game, beyond what every game gets.

const json = (mod) => `${JSON.stringify(mod, null, 2)}\n`;

/** With a byte-order mark and CRLF, as some editors save it. */
const fromNotepad = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

/** Each game's mod files. A modded game is played under all of them, in order. */
export const MODS = {
  cc3k: {
    "ogres.yaml": `options:
  dragonReach: hoardOrDragon
content:
  enemies:
    orc: { hp: 120, stats: { atk: 20 } } # weaker
    halfling: { weight: 0 }
    ogre: { name: Ogre, glyph: G, color: orange, hp: 90, stats: { atk: 20, def: 10 }, traits: [hostile, twoBlows], weight: 3 }
`,
    "calm.json": fromNotepad(json({ options: { merchantAnger: "game" }, content: { enemies: { elf: { hp: 60 } } } })),
  },
  minirogue: {
    "blades.yaml":
      "content:\n  weapons:\n    sword: &keen { stats: { damageBonus: 12 } }\n    axe: { <<: *keen, name: Zoë's axe }\n",
    "snakes.json": json({ content: { monsters: { snakewoman: { hp: 30, stats: { smell: 25 } } } } }),
  },
  swingy: {
    "moss.yaml": fromNotepad("options:\n  class: brawler\ncontent:\n  monsters:\n    mossling: { name: Moss König }\n"),
    "rich.json": json({ content: { tiers: { weak: { xp: 300 } } } }),
  },
  mazerunner: {
    "wide.yaml":
      "options: { width: 22, height: 21 }\ncontent:\n  runners:\n    johnny: { hp: 20, stats: { lives: 2 } }\n  monsters:\n    zombie: { hp: 40, share: 40, stats: { attack: 60, contact: 90 } }\n",
    "quick.json": json({ content: { bullets: { bullet: { reload: 2 } }, gold: { coins: { amount: 25 } } } }),
  },
  rogue: {
    "hardy.yaml": "content:\n  heroes:\n    rogue: { hp: 40, fists: 2d4, food: 400 }\n",
    "emus.json": json({ content: { monsters: { emu: { name: "cassowary", attacks: ["1d3", "1d2"] } } } }),
  },
};

const FLOOR = `-------------------------
|@..0..6...|    |..9D...|
|....H.....+####+.......|
|..1...M...|    |..E..\\.|
|.7...4..O.|    |.5..L..|
-------------------------
`;

const BARE_FLOOR = FLOOR.replace(/[^-|+# \n]/g, ".").replace("|..", "|P.");

const wish = (what) => ({ do: "wish", for: what });

/** Now and then a wish, from the wizard's keys; otherwise nothing. */
function wizardry({ world, awaiting, steps }, rng) {
  if (awaiting !== "action") return undefined;
  if (steps === 0) return wish("power");
  if (rng.below(6) > 0) return undefined;
  const kinds = [...world.ruleset.kinds.keys()].filter((key) => /^(potions|scrolls|rings|sticks|armors)\./.test(key));
  const conjure = { do: "conjure", kind: rng.pick(kinds) };
  const wishes = ["down", "teleport", "passages", "detection", "power"].map(wish);
  return rng.pick([conjure, conjure, conjure, conjure, { do: "conjureGold", amount: 77 }, ...wishes]);
}

const cheat = ({ steps }) => (steps === 5 ? { do: "cheat" } : undefined);

/**
 * A play is by the bot unless it is `random`, or repeats the `pinned` game of the bot's tests. `meddle` may put in an input of its own, `mods` lays the game's mods over
 * it, `depth` starts it there, and `resumes` goes on from the middle of an earlier play.
 */
export function playsOf(id) {
  const own = {
    cc3k: {
      layout: { layout: FLOOR + BARE_FLOOR + FLOOR, options: { race: "troll" } },
      "layout-random": { layout: FLOOR, random: true, options: { race: "vampire", dlc: true } },
      drow: { options: { race: "drow", merchantAnger: "floor" } },
    },
    minirogue: { cheat: { meddle: cheat } },
    swingy: { mender: { options: { class: "mender" } } },
    mazerunner: { tall: { options: { width: 20, height: 24 }, random: true } },
    rogue: {
      wizard: { options: { wizard: true }, meddle: wizardry },
      "wizard-random": { options: { wizard: true }, meddle: wizardry, random: true },
      "wizard-mod": { options: { wizard: true }, meddle: wizardry, random: true, mods: true },
    },
  };
  return {
    feat: { pinned: true },
    bot: {},
    random: { random: true },
    "mod-bot": { mods: true },
    "mod-random": { mods: true, random: true },
    "mod-resumed": { resumes: "mod-bot" },
    ...(id !== "mazerunner" && { deep: { depth: id === "rogue" ? 22 : 4, random: true } }),
    ...own[id],
  };
}
