import type { Panel, PanelItem, Side } from "@delvekit/play";
import { hexOf, mixColors } from "@delvekit/play";
import type { VNode } from "preact";
import { inkOf } from "../colors";
import { useScreen, useWords } from "../context";
import { Picture } from "./picture";

function Item({ item }: { item: PanelItem }): VNode {
  const { style } = useScreen();
  const { label, text, color, sprite, look, meter, alignRight } = item;
  const share = meter && meter.max > 0 ? Math.max(0, Math.min(1, meter.value / meter.max)) : 0;
  const classes = ["item", meter && "metered", alignRight && "last", sprite && "pictured"].filter(Boolean).join(" ");
  return (
    <div class={classes}>
      {sprite && <Picture look={{ sprite, color }} />}
      {look && <Picture look={look} />}
      {label && <span class="label">{label.replace(/:$/, "")} </span>}
      <span class="value" style={{ color: inkOf(color, style) }}>
        {text}
      </span>
      {meter && (
        <span class="meter" aria-hidden="true" style={{ color: color && mixColors(hexOf(color), "#000000", 0.12) }}>
          <span style={{ width: `${share * 100}%` }} />
        </span>
      )}
    </div>
  );
}

/** A panel as a card, with its portrait and title. */
export function PanelCard({ panel }: { panel: Panel }): VNode {
  const { title, portrait, rows, hint, width, list } = panel;
  return (
    <div
      class={["panel", hint && "hint", width && "sidebar", list && "list"].filter(Boolean).join(" ")}
      // On a phone a list scrolls sideways, which keys must be able to do.
      tabIndex={list ? 0 : undefined}
    >
      {(title || portrait) && (
        <div class="heading">
          {portrait && <Picture look={portrait} />}
          {title && <h2>{title}</h2>}
        </div>
      )}
      {rows.map((row, i) => (
        <div class="row" key={i}>
          {row.map((item, j) => (item.label || item.text.trim() ? <Item item={item} key={j} /> : null))}
        </div>
      ))}
    </div>
  );
}

/** The panels on one side of the map. Lists of keys and glyphs are left out while tiles are shown. */
export function Panels({ panels, side }: { panels: readonly Panel[]; side: Side }): VNode | null {
  const say = useWords();
  const { tiles } = useScreen();
  const shown = panels.filter((panel) => panel.side === side && !(panel.hint && tiles));
  if (shown.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls in a short window, which keys must be able to do
    <section class={`panels ${side}`} aria-label={say("status", { side })} tabIndex={0}>
      {shown.map((panel, i) => (
        <PanelCard panel={panel} key={i} />
      ))}
    </section>
  );
}
