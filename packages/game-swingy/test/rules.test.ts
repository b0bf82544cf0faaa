import { GainedExperience, Hit } from "@delvekit/combat";
import { eventsOf, type Game, Moved, Rejected, setStat, startGame, stat, Wait } from "@delvekit/core";
import { arrange, rigRolls } from "@delvekit/core/testing";
import { heroOf, swingy } from "@delvekit/game-swingy";
import { describe, expect, it } from "vitest";
import { answer, facing, field, hp, move, near, pass, plant, put, setHp, statsOf, types, where } from "./support";

/** Scripts the rolls of 0..99, and makes all later ones 99. Other draws are left to chance unless given. */
function roll(game: Game, rolls: number[] = [], other?: number) {
  const queue = [...rolls];
  rigRolls(game, (n) => (n === 100 ? (queue.shift() ?? 99) : other));
  return queue;
}

function bump(game: Game, choice: string) {
  move(game, "e");
  return answer(game, choice);
}

/** Steps north until the map is finished. */
function finish(game: Game) {
  const { level } = game.world;
  const events = [];
  for (let steps = level.width >> 1; steps > 0; steps--) events.push(...move(game, "n"));
  return events;
}

const strikes = (events: ReturnType<typeof move>) =>
  events.flatMap((event) => (event.type === "missed" ? "dodge" : eventsOf([event], Hit).map(({ hp }) => hp)));

describe("heroes", () => {
  it.each([
    ["W13", "wayfarer", "W", "34/22/24/6"],
    ["W14", "mender", "M", "35/22/22/7"],
    ["W15", "duelist", "D", "33/23/22/8"],
    ["W16", "brawler", "B", "33/24/23/6"],
  ])("%s, W3, W9: a new %s", (_, id, glyph, stats) => {
    const game = startGame(swingy.ruleset, { seed: 1, options: { class: id } });
    expect([game.world.kindOf(game.world.player).row.glyph, statsOf(game)]).toEqual([glyph, stats]);
    expect(heroOf(game.world)).toMatchObject({ level: 1, xp: 0, hp: Number.parseInt(stats, 10), artifacts: [] });
  });

  it("E3 (W9, W32, W35): stats and worth grow with the level", () => {
    expect(statsOf(field("wayfarer", 8))).toBe("62/36/52/13");
    for (const [id, level, stats, xp] of [
      ["oakGiant", 12, "62/19/31/14", 1740],
      ["barrowLord", 14, "62/52/38/31", 8000],
    ] as const) {
      const game = field("brawler", 30);
      expect(statsOf(game, put(game, id, level, 1, 0))).toBe(stats);
      expect(eventsOf(bump(game, "fight"), GainedExperience)[0]?.amount).toBe(xp);
    }
  });

  it("E5 (W11, W13, W19): the first map makes level 2", () => {
    const game = field("wayfarer", 1, { hp: 3 });
    finish(game);
    expect(heroOf(game.world)).toMatchObject({ level: 2, xp: 500, hp: 38 });
    expect([statsOf(game), where(game), game.world.level.width]).toEqual(["38/24/28/7", { x: 7, y: 7 }, 15]);
    const other = field("mender", 1);
    finish(other);
    expect(heroOf(other.world)).toMatchObject({ level: 2, xp: 0 });
  });

  it("E6 (W11, W17, W19): a level-up leaves the map and its pay as they were", () => {
    const game = field("brawler", 2, { xp: 2400 });
    put(game, "imp", 2, 1, 0);
    roll(game);
    bump(game, "fight");
    expect([heroOf(game.world), game.world.level.width]).toMatchObject([{ level: 3, xp: 130, hp: 39 }, 15]);
    finish(game);
    expect([heroOf(game.world), game.world.level.width]).toMatchObject([{ level: 3, xp: 2130 }, 19]);
  });

  it("W11: one gain gives as many levels as are due", () => {
    const game = field("brawler", 1, { xp: 7300 });
    finish(game);
    expect(heroOf(game.world)).toMatchObject({ level: 4, xp: 50 });
  });

  it("W12: HP does not return by walking or on a new map, and no level ends the game", () => {
    const game = field("brawler", 25, { hp: 5 });
    finish(game);
    expect([hp(game), game.ending, heroOf(game.world).xp]).toEqual([5, null, 25_000]);
  });

  it("E10 (W14): a Mender heals once, after a turn with a fight", () => {
    const after = (start: number, imps: number) => {
      const game = field("mender", 2, { hp: start });
      for (const dx of [1, -1].slice(0, imps)) put(game, "imp", 1, dx, 0);
      // Every roll favours the hero, who dodges and then kills.
      rigRolls(game, () => 0);
      expect(types(pass(game)).filter((type) => type === "died")).toHaveLength(imps);
      pass(game);
      return hp(game);
    };
    expect([after(20, 1), after(20, 2), after(38, 1), after(20, 0)]).toEqual([25, 25, 40, 20]);
  });

  it("W19, W20: on the border come the fight, the artifact, the healing and then the map's XP", () => {
    const game = field("mender", 2, { hp: 20 });
    arrange(game, (world) => world.place(world.player, { x: 13, y: 7 }));
    put(game, "imp", 1, 1, 0, 100);
    put(game, "imp", 1, 1, 1);
    rigRolls(game, () => 0);
    bump(game, "fight");
    const order = types(answer(game, "equip")).filter((type) => !type.startsWith("status"));
    expect(order).toEqual(["equipped", "healed", "mapFinished", "gainedExperience", "levelEntered"]);
    expect([hp(game), game.awaiting]).toEqual([25, "action"]);
  });

  it("W15, W25: a flight succeeds below 50, or 75 for a Duelist", () => {
    const escapes = (id: string, first: number) => {
      const game = field(id, 9);
      const lord = put(game, "barrowLord", 1, 1, 0);
      roll(game, [first]);
      bump(game, "flee");
      return game.world.exists(lord);
    };
    expect([escapes("mender", 49), escapes("mender", 50), escapes("duelist", 74), escapes("duelist", 75)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it("W15: a Duelist avoids half of all ambushes, and the monster stays", () => {
    const game = field("duelist", 2);
    const imp = put(game, "imp", 2, 1, 0);
    roll(game, [49, 50]);
    expect(strikes(pass(game))).toEqual([]);
    expect(where(game, imp)).toEqual(near(game, 1, 0));
    expect(strikes(pass(game))).toEqual([33, 2, 30, 0]);
  });

  it("W16, W20, W21, W23: obstacles block and cost the turn, but a Brawler smashes stones", () => {
    for (const [id, obstacle, passes] of [
      ["brawler", "stone", true],
      ["brawler", "tree", false],
      ["mender", "stone", false],
    ] as const) {
      const game = field(id, 2);
      plant(game, obstacle, -1, 0);
      move(game, "w");
      expect([where(game).x, game.world.terrainAt({ x: 6, y: 7 })?.id]).toEqual(passes ? [6, "grass"] : [7, obstacle]);
      expect([game.world.turn, facing(game)]).toEqual([2, "w"]);
    }
  });

  it("W18: there are no diagonals and no waiting", () => {
    const game = field("brawler", 2);
    put(game, "barrowLord", 1, 1, 1);
    plant(game, "stone", -1, -1);
    expect([move(game, "se"), move(game, "nw")].map(types)).toEqual([["refused"], ["refused"]]);
    expect(eventsOf(game.step(Wait()), Rejected)).toHaveLength(1);
    expect(game.inputs().map((input) => (input as { direction?: string }).direction)).toEqual(["n", "e", "s", "w"]);
  });
});

describe("fights", () => {
  it.each([
    [1, 22, 6, 10],
    [8, 36, 31, 8],
    [12, 19, 52, 4],
    [2, 45, 6, 23],
    [1, 6, 200, 2],
  ])("E2 (W28): level %i with Attack %i on Defense %i deals %i", (level, attack, defense, damage) => {
    const game = field("brawler", level);
    const imp = put(game, "imp", 1, 1, 0);
    arrange(game, (world) => {
      setStat(world, world.player, stat("attack"), attack);
      setStat(world, imp, stat("defense"), defense);
    });
    roll(game);
    expect(eventsOf(bump(game, "fight"), Hit)[0]?.damage).toBe(damage);
  });

  it.each([
    [
      [50, 50, 50],
      [2, 33, 0],
    ],
    [
      [8, 7, 8],
      [2, "dodge", 0],
    ],
    [[7], [0]],
  ])("E4 (W24, W27, W29, W30): rolls %j", (rolls, expected) => {
    const game = field("duelist", 2);
    const imp = put(game, "imp", 2, 1, 0);
    expect([statsOf(game), statsOf(game, imp)]).toEqual(["36/26/24/11", "14/9/7/3"]);
    roll(game, rolls);
    expect(strikes(bump(game, "fight"))).toEqual(expected);
    expect([heroOf(game.world).xp, where(game), facing(game)]).toEqual([180, { x: 8, y: 7 }, "e"]);
  });

  it("W29: a more agile monster lands criticals and dodges; equals take no roll", () => {
    const fight = (agility: number) => {
      const game = field("duelist", 2);
      const imp = put(game, "imp", 2, 1, 0);
      arrange(game, (world) => setStat(world, imp, stat("agility"), agility));
      const left = roll(game, [2, 2, 2]);
      return [strikes(bump(game, "fight")), left.length];
    };
    expect(fight(14)).toEqual([["dodge", 30, "dodge", 27, 2, 24, 0], 0]);
    // The one roll taken is for the drop.
    expect(fight(11)).toEqual([[2, 33, 0], 2]);
  });

  it("W20, W25, W40: a flight leaves the hero in place, uses the turn, and stalls a hunter for it", () => {
    const game = field("mender", 2);
    put(game, "imp", 2, 1, 0);
    roll(game, [0]);
    expect(strikes(bump(game, "flee"))).toEqual([]);
    expect([where(game), game.world.turn]).toEqual([{ x: 7, y: 7 }, 2]);
    expect(types(pass(game))).toContain("ambushed");
  });

  it("W25, W30, W43, E8: after a failed flight the monster strikes first and drops nothing", () => {
    const game = field("duelist", 2);
    put(game, "imp", 2, 1, 0, 100);
    roll(game);
    expect(strikes(bump(game, "flee"))).toEqual([33, 2, 30, 0]);
    expect([where(game).x, game.awaiting]).toEqual([8, "action"]);
  });

  it("W20, W26, W30, W43, E8: ambushes come in order of spawning, with no prompt and no drop", () => {
    const game = field("brawler", 2);
    const imps = [put(game, "imp", 2, 0, 1, 100), put(game, "imp", 2, -1, 0, 100)];
    roll(game);
    const began = pass(game).filter(({ type }) => type === "duelBegan");
    expect(began.map(({ data }) => data)).toEqual(imps.map((first) => ({ first, second: game.world.player })));
    expect([where(game), game.awaiting, heroOf(game.world).xp]).toEqual([{ x: 7, y: 7 }, "action", 360]);
  });

  it("W31: death ends the turn and costs nothing, and Retry gives a fresh map", () => {
    const artifacts = [{ name: "cudgel", level: 3 }];
    const game = field("mender", 2, { hp: 1, xp: 77, artifacts });
    put(game, "imp", 2, 1, 0);
    put(game, "imp", 2, -1, 0);
    roll(game);
    expect(strikes(pass(game))).toEqual([0]);
    expect(heroOf(game.world)).toMatchObject({ level: 2, xp: 77, hp: 40, artifacts });
    const leaver = game.fork();
    expect(types(answer(game, "retry"))).not.toContain("moved");
    expect([game.world.things().length > 11, game.awaiting, where(game)]).toEqual([true, "action", { x: 7, y: 7 }]);
    answer(leaver, "exit");
    expect(leaver.ending).toEqual({ outcome: "died", cause: "monsters.imp" });
  });

  it("W2: an answer to a prompt that has gone changes nothing", () => {
    const game = field("mender", 2);
    put(game, "barrowLord", 1, 1, 0);
    roll(game, [0]);
    move(game, "e");
    const stale = { do: "answer", prompt: game.prompt!.id, value: "fight" } as const;
    answer(game, "flee");
    move(game, "e");
    const before = game.hash();
    expect([types(game.step(stale)), game.hash()]).toEqual([["rejected"], before]);
  });
});

describe("moods", () => {
  it("W38: a still monster never acts", () => {
    const game = field("mender", 2);
    put(game, "barrowLord", 9, 1, 0);
    put(game, "paleStag", 9, -1, 0);
    for (let turn = 0; turn < 20; turn++) expect(types(pass(game))).toEqual(["bumped", "refused"]);
  });

  it("W23, W39: a roamer rests out its counter, then steps and faces that way", () => {
    const game = field("mender", 2);
    const goblin = put(game, "goblin", 2, 4, 4);
    expect(facing(game, goblin)).toBe("s");
    rigRolls(game, [2, 0, 1, 1, 0]);
    const steps = [1, 2, 3, 4, 5].map(() => eventsOf(pass(game), Moved).map(() => facing(game, goblin)));
    expect(steps).toEqual([[], [], ["e"], ["n"], []]);
  });

  it("W26, W38, W39: a roamer may blunder into the hero, but not off the map or into others", () => {
    const game = field("mender", 2);
    const cornered = put(game, "goblin", 2, 7, 7);
    put(game, "barrowLord", 2, 6, 7);
    plant(game, "stone", 7, 6);
    put(game, "goblin", 2, 1, 0);
    for (const [dx, dy] of [
      [1, 1],
      [1, -1],
      [2, 0],
    ] as const)
      plant(game, "tree", dx, dy);
    const all = [1, 2, 3, 4, 5, 6].flatMap(() => types(pass(game)));
    expect([all.includes("ambushed"), all.includes("moved"), where(game, cornered)]).toEqual([
      true,
      false,
      { x: 14, y: 14 },
    ]);
  });

  it.each([
    ["along the larger gap", [2, 1], [], [1, 1]],
    ["north-south on a tie", [1, 1], [], [1, 0]],
    ["along the other axis when blocked", [2, 1], [[1, 1]], [2, 0]],
    [
      "nowhere when both are blocked",
      [2, 1],
      [
        [1, 1],
        [2, 0],
      ],
      [2, 1],
    ],
    ["never sideways", [3, 0], [[2, 0]], [3, 0]],
  ])("W40: a hunter steps %s", (_, [dx, dy], trees, [x, y]) => {
    const game = field("mender", 2);
    const imp = put(game, "imp", 2, dx!, dy!);
    for (const [left, top] of trees) plant(game, "tree", left!, top!);
    rigRolls(game, () => 0);
    pass(game);
    expect(where(game, imp)).toEqual(near(game, x!, y!));
  });

  it("W40: from 4 cells away a hunter roams", () => {
    const game = field("mender", 2);
    const imp = put(game, "imp", 2, 2, 2);
    rigRolls(game, [0, 0, 1]);
    pass(game);
    expect(where(game, imp)).toEqual(near(game, 3, 2));
  });

  it("E12 (W36, W41): the first map's stag is gone after any two moves", () => {
    const games = Array.from({ length: 24 }, (_, seed) => startGame(swingy.ruleset, { seed }));
    const posts = games.map((game) => where(game, game.world.actors()[0]));
    expect(new Set(posts.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(["4,1", "4,7", "1,4", "7,4"]));
    const start = games[posts.findIndex(({ x }) => x === 7)]!;
    const [stag] = start.world.actors();
    expect([start.world.things().length, start.world.kindOf(stag!).id, statsOf(start, stag)]).toEqual([
      2,
      "paleStag",
      "23/12/12/6",
    ]);
    for (const first of ["n", "e", "s", "w"] as const) {
      for (const second of ["n", "e", "s", "w"] as const) {
        const game = start.fork();
        move(game, first);
        expect(where(game, stag)).toEqual({ x: 8, y: 4 });
        move(game, second);
        expect([game.world.exists(stag!), heroOf(game.world).xp]).toEqual([false, 0]);
      }
    }
  });
});

describe("artifacts", () => {
  /** Beats a monster with one critical, and gives the prompt that follows the scripted rolls. */
  function beat(game: Game, id: string, level: number, rolls: number[], pick = 0) {
    const monster = put(game, id, level, 1, 0, 50);
    arrange(game, (world) => {
      setStat(world, monster, stat("defense"), 1);
      setStat(world, monster, stat("agility"), 0);
    });
    roll(game, [0, ...rolls], pick);
    bump(game, "fight");
    return game.prompt;
  }

  it("E8 (W42, W43, W44): the rolls for a drop and its quality", () => {
    expect(beat(field("wayfarer", 8), "harpy", 7, [57])).toBeUndefined();
    const bonuses = [14, 15, 44, 45].map((quality) => {
      const game = field("wayfarer", 8);
      beat(game, "harpy", 7, [56, quality]);
      answer(game, "equip");
      return Number(statsOf(game).split("/")[1]) - 36;
    });
    expect(bonuses).toEqual([12, 9, 9, 7]);
  });

  it("W42, W44: each quality has a weapon, an armor and two helms", () => {
    for (const [quality, bonus] of [
      [0, 6],
      [20, 3],
      [99, 1],
    ] as const) {
      const stats = [0, 1, 2, 3].map((pick) => {
        const game = field("wayfarer", 8);
        beat(game, "harpy", 1, [0, quality], pick);
        answer(game, "equip");
        return statsOf(game);
      });
      const helm = `${62 + bonus}/36/52/13`;
      expect(stats).toEqual([`62/${36 + bonus}/52/13`, `62/36/${52 + bonus}/13`, helm, helm]);
    }
  });

  it("E9 (W45): a helm does not heal, a smaller one cuts HP, and what is left or replaced is lost", () => {
    const game = field("wayfarer", 8, { hp: 18 });
    const health = () => `${hp(game)}/${statsOf(game).split("/")[0]}`;
    beat(game, "harpy", 12, [0, 99], 2);
    answer(game, "equip");
    expect(health()).toBe("18/74");
    setHp(game, 74);
    beat(game, "harpy", 8, [0, 20], 2);
    answer(game, "equip");
    expect(health()).toBe("72/72");
    beat(game, "harpy", 8, [0, 0], 0);
    answer(game, "leave");
    expect([heroOf(game.world).artifacts, game.world.things().length]).toEqual([[{ name: "ironHelm", level: 8 }], 1]);
  });
});
