import { mount } from "@delvekit/browser";
import { cavern, HOME } from "./cavern";

/** A sheet of 8 x 8 tiles, eight to a row. Tile n has red 4n, and a white pixel at its top left. */
function numbered({ margin = 0, spacing = 0 } = {}) {
  const side = 2 * margin + 64 + 7 * spacing;
  const context = Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext("2d");
  for (let n = 0; n < 64; n++) {
    const [x, y] = [n % 8, n >> 3].map((at) => margin + at * (8 + spacing));
    context.fillStyle = `rgb(${4 * n} 100 200)`;
    context.fillRect(x, y, 8, 8);
    context.fillStyle = "white";
    context.fillRect(x, y, 1, 1);
  }
  return context.canvas.toDataURL();
}

const canvas = () => document.querySelector("delvekit-screen").shadowRoot.querySelector("canvas.map");

/** The pixels of a cell of the level, as rows of `[red, green, blue, alpha]`. */
function pixels({ x, y }) {
  const { left, top } = canvas().style;
  const style = canvas().parentElement.style;
  const [width, height] = ["width", "height"].map((side) =>
    Number.parseFloat(style.getPropertyValue(`--cell-${side}`)),
  );
  const box = [x * width - Number.parseFloat(left), y * height - Number.parseFloat(top), width, height];
  const {
    data,
    width: across,
    height: down,
  } = canvas()
    .getContext("2d")
    .getImageData(...box.map((length) => Math.round(length * devicePixelRatio)));
  const at = (column, row) => [...data.slice(4 * (row * across + column), 4 * (row * across + column + 1))];
  return Array.from({ length: down }, (_, row) => Array.from({ length: across }, (_, column) => at(column, row)));
}

let last = [];

/** The most that any channel of any pixel has changed since the last call. */
function change() {
  const before = last;
  last = canvas().getContext("2d").getImageData(0, 0, canvas().width, canvas().height).data;
  return last.reduce((most, value, at) => Math.max(most, Math.abs(value - (before[at] ?? 0))), 0);
}

const problems = [];

function show(game = {}, options = {}) {
  const onProblem = (message) => problems.push(message);
  window.mounted = mount(document.body, cavern(game), { seed: 1, fullPage: true, onProblem, ...options });
}

Object.assign(window, { numbered, canvas, pixels, change, problems, show, HOME });
