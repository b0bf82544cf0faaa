import { draw, press, start } from "./game";

const screen = document.body.appendChild(document.createElement("pre"));
document.body.style.cssText += "display: grid; place-content: center; background: #111; color: #ddd; font-size: 18px";
let game = start(Date.now());

addEventListener("keydown", ({ key }) => {
  game = press(game, key.replace("Arrow", "").toLowerCase());
  screen.textContent = draw(game);
});
screen.textContent = draw(game);
