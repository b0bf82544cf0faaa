import { Attacked, Experience } from "@delvekit/combat";
import { Wait } from "@delvekit/core";
import { Search } from "@delvekit/dungeon";
import { distance, step } from "@delvekit/grid";
import type { Bot } from "@delvekit/play";
import { flee, ambush, barge, collect, defineBot, descend, explore, fight, fromPack, heal, type Senses, type Sighting, search, wander, when } from "@delvekit/sim/bots";
import { eat, isHungry, rearm, rescue, shoot, study, upgrade } from "./bot-gear";
import { Blind, Confused, Levitating } from "./rules/conditions";

const env = { ...process.env };const E = (k: string) => !!env[k];
const onlyIf = (t) => (s, l) => { const c = t(s, l); return c?.do === "move" && s.foes.some(f => distance(f.at, step(s.position, c.direction)) <= 1) ? undefined : c; };
const isDying = ({ hp, maxHp }: Senses): boolean => hp < 0.35 * (maxHp ?? hp);

/** Whether something that it cannot see has just struck at it. */
const isHaunted = ({ events }: Senses): boolean => events().some(({ seen }) => seen.attacker === null);

/** What is not mean sleeps until it is attacked, so it is left alone unless it is easy experience. */
function isFoe({ looks: { row }, entity }: Sighting, { events, own }: Senses): boolean {
  if (row.traits?.includes("freezes") && !events().some(({ data }) => (data as any).attacker === entity)) return false;
  if (row.traits?.includes("mean") || ("level" in row && Number(row.level) < (own(Experience)?.level ?? 1))) return true;
  return events().some(({ data }) => (data as { attacker?: number }).attacker === entity);
}

/** Rogue's default bot. */
export const delver: Bot = defineBot({
  about: "Clears each level, rests between fights, uses what it finds, and searches when there is no way on",
  moves: { corners: "avoid" },
  tactics: () => [
    when((s) => E("RUN") && s.hp <= +env.RUN! * s.maxHp! + 0 && s.foes.some(f => distance(f.at, s.position) <= 2 && !f.looks.row.traits?.includes("flies") && isFoe(f, s)), onlyIf(descend()), when(()=>E("EX"), onlyIf(explore())), when(()=>E("FL"), onlyIf(flee()))),
    when((senses) => isDying(senses) && senses.foes.length > 0, fromPack(rescue)),
    when(({foes, position}) => foes.some(f => distance(f.at, position) <= 2), fromPack(rearm)),
    fight({ wants: isFoe, chase: 0 }),
    when(() => E("BOW"), fight({ wants: isFoe, range: () => 30, inLine: true, attack: shoot, chase: 0 })),
    when(() => E("AMB"), ambush(Wait(), 30)),
    when(isHaunted, wander()),
    when(isHungry, fromPack(eat), descend()),
    when(({ has }) => has(Confused) || has(Levitating) || has(Blind), () => Wait()),
    when((s) => E("ST") && !isHungry(s) && s.hp < +(env.REST ?? 0.8)*s.maxHp!, descend(Wait())),
    when((senses) => !isHungry(senses), heal({ below: +(env.REST ?? 0.8), rest: Wait() })),
    when(({ foes }) => foes.length === 0, fromPack(upgrade), fromPack(study)),
    fromPack(rearm),
    collect(),
    when(() => E("DIVE"), descend()),
    explore(),
    descend(),
    barge(descend()),
    barge(explore()),
    search({ command: Search() }),
  ],
  answers: { identifyWhich: (_senses, open) => open.at(-1) },
});
