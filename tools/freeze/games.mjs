// Plays a game through its host, and keeps the recordings and the saves as the apps write them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { factsOf } from "../releases.mjs";
import { MODS, playsOf } from "./plays.mjs";

/** A game that has not ended by then is kept as far as it went. */
const MAX_STEPS = { bot: 6000, random: 1500 };

/** How many inputs after a save are kept with it. */
const ONWARD = 40;

/** A save is kept from the first time that each of these holds. */
const MOMENTS = {
  start: (_, step) => step === 0,
  "mid-prompt": ({ prompt }, step) => prompt !== undefined && step > 30,
  "mid-run": ({ awaiting, world }) => awaiting === "continue" && !!world.activity,
  helpless: ({ awaiting, world }) => awaiting === "continue" && !world.activity,
  "mid-game": (_, step) => step === 150,
  "deep-level": ({ world }) => world.level.depth >= 4,
  deepest: ({ world }) => world.level.depth >= 20,
  modded: ({ ruleset }, step) => !!ruleset.mod && step === 60,
  layout: (_, step, play) => !!play.layout && step === 12,
  meddled: (_, step, play) => !!play.meddle && step === 120,
  won: ({ ending }) => ending?.outcome === "won",
  ended: ({ ending }) => !!ending && ending.outcome !== "won",
};

/** Returns what the stores are then filled with. */
export async function freezeGame({ checkout, load, keep }, plain) {
  const [core, { createHost }, { applyMod }, save] = await Promise.all([
    load("core"),
    load("play"),
    load("play", "mods"),
    load("save"),
  ]);
  const { id, version } = plain.ruleset;
  const mods = Object.entries(MODS[id] ?? {});
  const modded = mods.reduce((under, [file, text]) => applyMod(under, text, file), plain);
  const store = save.memoryStore();
  const [recordings, saves, texts, middles] = [{}, {}, {}, {}];

  const pinned = save.decodeRecording(
    readFileSync(join(checkout, `packages/game-${id}/test/fixtures/bot.recording.json`)),
  );

  async function hostOf(name, play) {
    const seed = play.pinned ? pinned.start.seed : `${id} ${name}`;
    if (play.depth) {
      // No app starts deep, but programs do.
      const start = { seed, depth: play.depth };
      const game = save.recordGame(core.startGame(plain.ruleset, start), { start });
      const recording = () => save.encodeRecording(game.recording());
      return { game, give: (input) => game.step(input), save: () => save.saveGame(game), recording };
    }
    const definition = play.mods ? modded : plain;
    const options = {
      ...(play.pinned ? pinned.start : play).options,
      ...(play.layout && plain.layout(play.layout).options),
    };
    const resume = play.resumes && { save: middles[play.resumes] };
    const presentation = { ...definition.presentation, opening: undefined };
    const host = createHost({ ...definition, presentation }, { seed, options, resume, store, timer: null });
    await host.ready;
    return host;
  }

  for (const [name, play] of Object.entries(playsOf(id))) {
    const host = await hostOf(name, play);
    const { game } = host;
    const rng = core.createRng(id, name);
    const choose = play.random ? () => rng.pick(game.inputs()) : Object.values(plain.bots)[0].play(game, rng);
    const following = [];
    for (let step = 0, events = []; ; step++) {
      if (step === 40) middles[name] = host.save();
      for (const [moment, holds] of Object.entries(MOMENTS)) {
        if (saves[moment] || !holds(game, step, play)) continue;
        texts[moment] = host.save();
        const [hash, { extra = null }] = [game.hash(), save.loadSave(plain.ruleset, texts[moment])];
        saves[moment] = { hash, facts: factsOf(game, core), extra, onward: { inputs: [], hash } };
        following.push(saves[moment].onward);
      }
      if (game.ending || step === MAX_STEPS[play.random ? "random" : "bot"]) break;
      const input = play.pinned ? pinned.inputs[step] : (play.meddle?.(game, rng) ?? choose(events));
      events = await host.give(input);
      for (const onward of following.filter(({ inputs }) => inputs.length < ONWARD))
        Object.assign(onward, { inputs: [...onward.inputs, input], hash: game.hash() });
    }
    recordings[name] = { steps: game.steps, hash: game.hash(), score: game.score, ending: game.ending };
    keep(`games/${id}/${name}.recording`, host.recording());
    if (play.layout) keep(`games/${id}/${name}.txt`, play.layout);
    console.log(
      `${id} ${name}: ${game.steps} steps, ${game.ending?.outcome ?? "unfinished"} at depth ${game.world.level.depth}`,
    );
  }
  for (const [moment, text] of Object.entries(texts)) keep(`games/${id}/${moment}.save`, text);
  for (const [file, text] of mods) keep(`games/${id}/${file}`, text);
  const laid = { files: mods.map(([file]) => file), mod: modded.ruleset.mod };
  keep(`games/${id}/facts.json`, { version, recordings, saves, mods: laid });
  console.log(`${id} saves: ${Object.keys(saves).join(", ")}`);
  return { definition: plain, saves: texts, played: store };
}
