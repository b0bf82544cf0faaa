import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "./support";

const MAP = `<map width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../cave.tsx"/>
  <group name="All"><layer name="Ground"><data encoding="csv">1,1,2,1,0,1</data></layer></group>
  <objectgroup><object x="20" y="12"/></objectgroup></map>`;

function homeWithMaps() {
  const home = tempFolder();
  mkdirSync(join(home, "maps"));
  const files = {
    "maps/a.tmx": MAP,
    "maps/lost.tmx": MAP.replace("../", ""),
    "cave.tsx": '<tileset name="cave" tilecount="2"><image/><tile id="1" type="wall"/></tileset>',
    "b.xp": gzipSync(Buffer.concat([Buffer.from(Int32Array.of(-1, 1, 1, 1, 219).buffer), Buffer.alloc(6)])),
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(home, name), contents);
  return home;
}

test.each([
  ["maps/a.tmx", "..#\n. *\n\n. cave:0\n# cave:1 wall\n* an object\n"],
  ["maps/a.tmx --json", '{"width":3,"height":2,"layers":[{"name":"Ground","filled":5}],"objects":1}\n'],
  ["b.xp", "█\n"],
  ["b.xp --json", '{"width":1,"height":1,"layers":[{"name":"Layer 1","filled":1}],"objects":0}\n'],
])("map %s", async (args, stdout) => {
  expect(await runCli(["map", ...args.split(" ")], { home: homeWithMaps() })).toMatchObject({ status: 0, stdout });
});

test.each([
  ["maps/lost.tmx", 'tileset "cave.tsx": there is no such file'],
  ["maps", "that is not an ordinary file"],
])("map %s is refused", async (path, message) => {
  const refused = await runCli(["map", path], { home: homeWithMaps() });
  expect(refused).toMatchObject({ status: 1, stdout: "", stderr: `delvekit: ${path}: ${message}\n` });
});
