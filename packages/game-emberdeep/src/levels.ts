import type { Levels } from "@delvekit/core";
import {
  addDoors,
  addLakes,
  addPatches,
  caves,
  drunkard,
  type LevelPlan,
  levelPlan,
  maze,
  rooms,
  stampVault,
} from "@delvekit/dungeon";

const legend = { "*": "brazier", "&": "chest", C: "coffer", $: "coins", "!": "goods", M: "monsters" };

const TOMB = stampVault({ legend, covers: { ",": "bones" }, rows: ["#######", "#*.&.*#", "#M,,,M#", "###+###"] });
const TREASURY = stampVault({ legend, key: "key", rows: ["#####", "#$C$#", "#...#", "##+##"] });
const NEST = stampVault({ legend, covers: { '"': "grass" }, rows: [" ##### ", '##"&"##', '#"M"M"#', '##"""##'] });
const SMITHY = stampVault({ legend, covers: { "~": "lava" }, rows: ["#######", "#~.&.~#", "#~M.M~#", "##...##"] });

const TOWN = [
  "TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT",
  "TT,#######,,TT,,#######,,,TTTTT",
  "T,,#..S..#,,,,,,#..H..#,,,,,,TT",
  "T,,#*....#,,*,,,#....*#,,%%%%%T",
  "T,,##...##,,.,,,##...##,,%*..%T",
  "T,,,,.......@..............>.%T",
  "T,,,,,,,,,.....,,,,,,,,,,%*..%T",
  "TT,~~~,,,,B...D,,*,,,T,,,%%%%%T",
  "TT~~~~~,,,,,,,,,,,,,TTT,,,,,TTT",
  "TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT",
];

const CHAPEL = [
  "##################################################",
  "#.....#####...,,..######....c...........c....#####",
  "#..<..+...+..M..M.######.....................#####",
  "#.....###.#.,,..&.######...##....##....##.....####",
  "####+####.####+#########.......................*##",
  "####.####.*###.........+..................X....>##",
  "##..,.,.#.####+#########.......................*##",
  "##.M..M.+...+..,,M.#####...##....##....##.....####",
  "##!.,...#####.M..,.#####.....................#####",
  "#############.$..!.#####..........c..........#####",
  "##################################################",
];

const GROVE = [
  "##################################################",
  '####...######"""######"""""""""#""""""""""########',
  '##..<....###""M""###"""t""""""""""""t"""""""######',
  '##.....f..#"""""""#"""""""##"""""""""""##""""#####',
  '###..f....."""t"""""~~~"""##"""""""""""##"""""t###',
  '#####..f..#"""""""~~===~""""""""t""""""""X""...>##',
  '######t..###"M""#""~===~~"""""""""""""""""""""t###',
  '#######.####"""###""~~~""""##"""""""""##""""""####',
  '######!.&####"######"""t"""##""""t""""##""""######',
  '#######################""""""""#""""""""""########',
  "##################################################",
];

const HEARTH = [
  "##################################################",
  "#...#####....v..######~~~.................~~~~####",
  "#.<.+...+..M....######~~.....##.......##....~~~###",
  "#...###.#....M..######.......##.......##......~~##",
  "#######.####+#########.........................~##",
  "##..!.#.####.........*.....................X....##",
  "##.&..+.*###..................~~................##",
  "##..M.######.........*........~~...............~##",
  "######################.......##.......##......~~##",
  "######################~~.....##.......##....~~~###",
  "######################~~~.................~~~~####",
  "##################################################",
];

const ossuary: LevelPlan = { name: "the Ossuary", ambient: "#0c0c1c" };
const rootways: LevelPlan = { name: "the Rootways", ambient: "#0c2014", terrain: { wall: "roots", floor: "earth" } };
const kiln: LevelPlan = { name: "the Kiln", ambient: "#381008", terrain: { wall: "basalt", floor: "slag" } };

export const levels: Levels = levelPlan(
  [
    {
      depth: 0,
      name: "Lastlight",
      ambient: "#8880a0",
      map: TOWN,
      terrain: { wall: "timber", floor: "cobbles" },
      legend: {
        T: "tree",
        ",": "lawn",
        "%": "wall",
        "~": "shallows",
        S: "smith",
        H: "healer",
        D: "captain",
        B: "stash",
      },
    },
    {
      ...ossuary,
      depth: [1, 2],
      generator: rooms({ minRooms: 6, maxRooms: 8, maxRoomHeight: 5 }),
      passes: [TREASURY, TOMB, addDoors({ chance: 0.6 }), addPatches({ cover: "bones", share: 0.06, size: 4 })],
      scatter: { monsters: [8, 10], brazier: 3 },
    },
    { ...ossuary, depth: 3, map: CHAPEL, legend: { ",": "bones", c: "candle", X: "tallow" } },
    {
      ...rootways,
      depth: [4, 5],
      generator: caves(),
      passes: [
        NEST,
        addLakes({ share: 0.08 }),
        addPatches({ share: 0.45, size: 50 }),
        addPatches({ cover: "glowcap", share: 0.04, size: 2 }),
      ],
      scatter: { monsters: [11, 12] },
    },
    {
      ...rootways,
      depth: 6,
      map: GROVE,
      legend: { t: "glowcap", "~": "shallows", "=": "water", f: "firepot", X: "briar" },
    },
    {
      ...kiln,
      depth: [7, 8],
      generator: drunkard({ share: 0.45, stride: 5 }),
      passes: [TREASURY, SMITHY, addLakes({ cover: "lava", shore: "ash", share: 0.12, size: 16 })],
      scatter: { monsters: [11, 12], vent: 3 },
    },
    { ...kiln, depth: 9, map: HEARTH, exit: false, legend: { "~": "lava", v: "vent", X: "wyrm" } },
    {
      place: "cistern",
      name: "the Cistern",
      from: 4,
      depth: 5,
      ambient: "#081828",
      generator: maze({ method: "division", loops: 1 }),
      width: 33,
      height: 13,
      passes: [addPatches({ cover: "shallows", share: 0.5 })],
      scatter: [
        { from: "ferryman", atExit: true },
        { from: { wight: 1, spitter: 2 }, count: 3 },
      ],
    },
  ],
  { width: 56, height: 19, legend, scatter: { coins: 3, goods: 1, chest: 1 } },
);
