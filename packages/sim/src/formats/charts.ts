import { printable } from "@delvekit/core";
import type { Spread } from "../bulk/report";
import type { Estimate } from "../bulk/statistics";
import { figure, interval, percent } from "./sheets";

/** Text as it must be written in a page, in an element or an attribute. */
export function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const WIDTH = 480;

function chart(title: string, height: number, shapes: readonly string[]): string {
  const svg = `<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${escaped(title)}">${shapes.join("")}</svg>`;
  return `<figure><figcaption>${escaped(title)}</figcaption>${svg}</figure>`;
}

function label(x: number, y: number, anchor: "start" | "middle" | "end", text: string): string {
  return `<text x="${x.toFixed(1)}" y="${y}" text-anchor="${anchor}">${escaped(text)}</text>`;
}

function box(x: number, y: number, width: number, height: number, tip: string, shade: string): string {
  const place = Object.entries({ x, y, width, height }).map(([name, value]) => `${name}="${value.toFixed(1)}"`);
  return `<rect class="${shade}" ${place.join(" ")}><title>${escaped(tip)}</title></rect>`;
}

/** One bar of a chart of shares. The `second` variant of a comparison has another colour. */
export interface Bar {
  readonly name: string;
  readonly share: Estimate;
  readonly second?: boolean;
}

/** Shares as bars, each with a whisker for its interval. */
export function shareChart(title: string, bars: readonly Bar[]): string {
  const [left, span, row] = [150, 270, 26];
  const most = Math.max(0.01, ...bars.map(({ share }) => share.high ?? share.value));
  const along = (share: number): number => (share / most) * span;
  const shapes = bars.flatMap(({ name, share, second }, i) => {
    const y = i * row + 4;
    const [low, high] = [share.low ?? share.value, share.high ?? share.value].map((end) =>
      (left + along(end)).toFixed(1),
    );
    const letters = [...name];
    return [
      label(left - 8, y + 13, "end", letters.length > 21 ? `${letters.slice(0, 20).join("")}…` : name),
      box(left, y, along(share.value), 18, `${name}: ${interval(share, percent)}`, second ? "b" : "a"),
      `<path d="M${low} ${y + 5}v8m0 -4H${high}m0 -4v8"/>`,
      label(WIDTH, y + 13, "end", percent(share.value)),
    ];
  });
  return chart(title, bars.length * row + 4, shapes);
}

/** How many games fell in each bin. */
export function histogramChart(title: string, { bins }: Spread, second: boolean): string {
  const [left, top, tall] = [48, 10, 130];
  const most = Math.max(1, ...bins.map(({ games }) => games));
  const width = Math.min(64, (WIDTH - left - 16) / bins.length);
  const every = Math.ceil(bins.length / 7);
  const shapes = bins.flatMap(({ from, to, games }, i) => {
    const [x, height] = [left + i * width, (games / most) * tall];
    const range = from === to ? figure(from) : `${figure(from)} to ${figure(to)}`;
    const bar = box(x + 1, top + tall - height, width - 2, height, `${range}: ${figure(games)}`, second ? "b" : "a");
    return i % every === 0
      ? [bar, label(from === to ? x + width / 2 : x, top + tall + 16, "middle", figure(from))]
      : bar;
  });
  const axes = [
    `<path d="M${left} ${top}v${tall}H${WIDTH}"/>`,
    label(left - 6, top + 8, "end", figure(most)),
    label(left - 6, top + tall, "end", "0"),
  ];
  return chart(title, top + tall + 22, [...shapes, ...axes]);
}

/** One figure's change from the first variant to the second, and its wording. */
export interface Change {
  readonly name: string;
  readonly change: Estimate;
  readonly text: string;
  readonly beyondNoise: boolean;
}

/** Changes as dots with their intervals, about a line at zero. Figures have different units, so each has its own scale. */
export function changeChart(title: string, changes: readonly Change[]): string {
  const [zero, reach, row] = [225, 150, 30];
  const shapes = changes.flatMap(({ name, change: { value, low, high }, text, beyondNoise }, i) => {
    const y = i * row + 15;
    const most = Math.max(Math.abs(low ?? value), Math.abs(high ?? value)) || 1;
    const [from, dot, to] = [low ?? value, value, high ?? value].map((end) => (zero + (end / most) * reach).toFixed(1));
    return [
      label(0, y + 4, "start", name),
      `<path d="M${from} ${y - 4}v8m0 -4H${to}m0 -4v8"/><circle class="${beyondNoise ? "b" : "a"}" cx="${dot}" cy="${y}" r="5"/>`,
      label(WIDTH, y + 4, "end", `${text} ${beyondNoise ? "real" : "noise"}`),
    ];
  });
  const height = changes.length * row;
  const axis = `<path d="M${zero} 0v${height}" stroke-dasharray="3 3"/>${label(zero, height + 14, "middle", "no change")}`;
  return chart(title, height + 18, [axis, ...shapes]);
}
