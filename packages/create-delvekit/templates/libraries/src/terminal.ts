import { emitKeypressEvents, type Key } from "node:readline";
import { draw, press, start } from "./game";

const { stdin } = process;
let game = start(Date.now());

function show(): void {
  console.clear();
  console.log(`${draw(game)}\nq quits.`);
}

emitKeypressEvents(stdin);
if (stdin.isTTY) stdin.setRawMode(true);
stdin.on("keypress", (_text, { name = "", ctrl }: Key) => {
  if (name === "q" || (ctrl && name === "c")) process.exit();
  game = press(game, name);
  show();
});
show();
