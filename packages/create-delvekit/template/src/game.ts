import { Hit, Missed } from "@delvekit/combat";
import { Died, Health, type Input, LevelEntered, Move, Wait } from "@delvekit/core";
import { Ascend, Descend } from "@delvekit/dungeon";
import { carried, NoRoom, PickedUp, Use, Used } from "@delvekit/items";
import { ARROWS, bind, bindDirections, defineGame, joinKeys, tell, type Ui, WASD } from "@delvekit/play";
import bot from "./bot";
import { FULL, Guttered, Oil } from "./lamp";
import { ruleset } from "./rules";

const directions = joinKeys(WASD, ARROWS, { nw: "q", ne: "e", sw: "z", se: "c" });

async function openPack({ world, choose }: Ui): Promise<Input> {
  const choices = carried(world, world.player).map((item) => ({ value: item, label: world.appearanceOf(item).name }));
  return Use({ item: await choose({ style: "box", title: choices.length ? "Use what?" : "Empty", choices }) });
}

export default defineGame({
  title: "Lamplight",
  about: "Fetch the sunstone from the fourth cave before your lamp burns dry.",
  ruleset,
  bots: { caver: bot },
  presentation: {
    controls: {
      directions,
      bindings: [
        bindDirections("Move or attack", directions, (direction) => Move({ direction })),
        bind("Pack", "i", openPack, { primary: true }),
        bind("Climb down", ">", Descend(), { primary: true }),
        bind("Climb up", "<", Ascend(), { primary: true }),
        bind("Wait", ".", Wait()),
        bind("Save and quit", "Q", (ui) => ui.leave()),
      ],
    },
    panels({ world }) {
      const gauge = (label: string, value: number, max: number) => ({ label, text: `${value}`, meter: { value, max } });
      const { hp, max } = world.need(world.player, Health);
      const depth = { label: "Depth", text: `${world.level.depth}` };
      return [{ side: "bottom", rows: [[depth, gauge("HP", hp, max ?? hp), gauge("Oil", world.slice(Oil), FULL)]] }];
    },
    log: { side: "bottom", rows: 4, history: true },
    messages: [
      tell(LevelEntered, ({ depth, from }) => (from ? `Cave ${depth}.` : "Fetch the sunstone. ? lists the keys.")),
      tell(Hit, ({ attacker, target, damage }, t) => `${t.does(attacker, "hit")} ${t.the(target)} for ${damage}.`),
      tell(Missed, ({ attacker, target }, t) => `${t.does(attacker, "miss")} ${t.the(target)}.`),
      tell(Died, ({ target }, t) => `${t.does(target, "die")}.`),
      tell(PickedUp, ({ item }, t) => `You take ${t.the(item)}.`),
      tell(NoRoom, ({ item }, t) => `You have no room for ${t.the(item)}.`),
      tell(Used, ({ item }, t) => `You use ${t.the(item)}.`),
      tell(Guttered, "Your lamp goes out."),
    ],
    refusals: {
      blocked: "",
      noStairs: "No shaft leads that way from here.",
      stairsBarred: "Not without the sunstone.",
    },
  },
});
