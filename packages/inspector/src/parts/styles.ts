/** The panel lives in a shadow root, so nothing of the page gets in, and none of this gets out. */
export const STYLES = `
:host { display: block; width: 100%; height: 100%; container-type: size; contain-intrinsic-height: 670px; }
* { box-sizing: border-box; }
.frame { display: grid; height: 100%; grid-template: "game" minmax(0, 1fr) "strip" auto / minmax(0, 1fr); }
.frame.open { grid-template: "game drawer" minmax(0, 1fr) "strip strip" auto / minmax(0, 1fr) clamp(360px, 38%, 580px); }
::slotted(*) { grid-area: game; min-height: 0; overflow: hidden; }
.inspector {
  --back: #0d0f16; --paper: #151823; --raised: #222636; --line: #323750; --ink: #e8e6df; --dim: #a3a8b8; --accent: #62e0dc;
  --mono: 12px/1.6 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
  all: initial; display: contents; color: var(--ink); font: 13px/1.45 system-ui, sans-serif; color-scheme: dark;
  scrollbar-color: var(--line) transparent;
}
.drawer {
  grid-area: drawer; display: flex; flex-direction: column; min-height: 0; overflow-y: auto; padding-top: 4px;
  background: var(--paper); border-left: 1px solid var(--line);
}
.strip {
  grid-area: strip; display: flex; gap: 10px; align-items: center; padding: 3px 8px;
  background: var(--back); border-top: 1px solid var(--line);
}
.news { flex: 1; min-width: 0; color: var(--dim); white-space: pre-wrap; overflow-wrap: anywhere; max-height: 9em; overflow: hidden; }
.news.bad { color: #ff9d92; }
.badge { flex: none; padding: 1px 8px; border-radius: 9px; background: #f2b84b; color: #14100a; font-weight: 600; font-size: 12px; }
button, select {
  min-height: 26px; min-width: 28px; padding: 2px 9px; font: inherit; color: inherit; cursor: pointer;
  background: var(--raised); border: 1px solid var(--line); border-radius: 6px;
}
button { flex: none; }
button:hover { border-color: var(--dim); }
button[aria-disabled=true] { opacity: 0.45; cursor: default; }
button[aria-pressed=true] { background: var(--accent); color: #06201f; border-color: var(--accent); }
:focus-visible { outline: 2px solid #ffd45c; outline-offset: -1px; }
input { vertical-align: middle; accent-color: var(--accent); }
small, .dim, .count { color: var(--dim); font-weight: 400; }
small { font-size: 11px; }
.count { white-space: nowrap; font-variant-numeric: tabular-nums; }
.bar { flex: none; display: flex; flex-wrap: wrap; gap: 6px; align-items: center; justify-content: space-between; padding: 3px 10px; }
.timeline input { flex: 1; min-width: 60px; }
.hint { flex-wrap: nowrap; }
.hint span { flex: 1; line-height: 1; }
.hint select { max-width: 40%; }
.drawer > .bar > .picker:only-child, .picker:only-child button { flex: 1 1 auto; }
.picker { display: flex; margin: 0; padding: 0; border: 0; min-width: 0; }
.picker button:not(:first-child) { border-top-left-radius: 0; border-bottom-left-radius: 0; margin-left: -1px; }
.picker button:not(:last-child) { border-top-right-radius: 0; border-bottom-right-radius: 0; }
.chart { flex: none; max-height: 30cqh; overflow: auto; background: #07080c; border-block: 1px solid var(--line); }
.chart canvas { display: block; margin: auto; cursor: crosshair; }
.chart.paint canvas { touch-action: none; }
.tabs { padding-block: 6px; border-bottom: 1px solid var(--line); }
.tab { flex: 1; min-height: 120px; overflow-y: auto; margin: 0; padding: 8px 10px; overflow-wrap: anywhere; }
.tab .bar { padding: 0 0 6px; }
h3, p, ul, dl, dd { margin: 0; padding: 0; }
h3 { font-size: 16px; }
p { margin-block: 2px; }
ul { list-style: none; }
.part { margin-top: 8px; }
summary { padding-block: 3px; cursor: pointer; font-weight: 600; text-transform: capitalize; border-bottom: 1px solid var(--line); margin-bottom: 3px; }
dl, .lines, .cause { font: var(--mono); }
dl > div { display: grid; grid-template-columns: minmax(0, 7.5em) minmax(0, 1fr); gap: 10px; }
dt { color: #c6a5f7; }
.columns { display: grid; grid-template-columns: repeat(auto-fill, minmax(170px, 1fr)); }
.link { min-height: 0; min-width: 0; padding: 0; border: 0; border-radius: 3px; background: none; color: var(--accent); text-align: left; }
.link:hover { text-decoration: underline; }
.plain .link { min-height: 24px; }
.glyph::before { content: attr(data-glyph); display: inline-block; min-width: 1.3em; font-family: ui-monospace, monospace; font-weight: 700; }
.lines .lines { margin-left: 6px; padding-left: 4px; border-left: 1px solid var(--line); }
.row { position: relative; padding: 1px 0 1px 16px; }
.fold { position: absolute; left: -4px; top: -1px; min-width: 20px; min-height: 22px; padding: 0; border: 0; background: none; color: var(--dim); }
.fold::before { content: "▸"; }
.fold[aria-expanded=true]::before { content: "▾"; }
.tag { padding: 0 4px; border-radius: 3px; font-size: 10px; color: var(--tint); background: var(--raised); }
.row > b { color: var(--tint); font-weight: 600; }
li.action { --tint: #ffd45c; } li.decision { --tint: #ffa14f; } li.event { --tint: #7fe08a; } li.hook { --tint: #c6a5f7; }
li.value, li.check { --tint: #8cc2ff; } li.silent, li.note { --tint: var(--dim); } li.error { --tint: #ff9d92; }
li.silent > .row, li.note > .row { color: var(--dim); }
li:is(.silent, .note) > .row > b { font-weight: 400; }
li.note:not(:has(+ .note)) > .row > b { color: var(--ink); }
.hooks { color: #c6a5f7; }
.cause { padding-bottom: 4px; }
@container (max-width: 680px) {
  .frame.open { grid-template: "drawer" minmax(0, 1fr) "strip" auto / minmax(0, 1fr); }
  .open ::slotted(*) { display: none; }
  .drawer { border-left: 0; }
  .chart { max-height: 24cqh; }
  .strip small { display: none; }
}
@media (pointer: coarse) { .bar button, .strip button, select { min-height: 34px; min-width: 34px; } }
`;
