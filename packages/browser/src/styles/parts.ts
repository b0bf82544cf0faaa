/** The bar, the map's marks, panels, the log and dialogs. */
export const PARTS = `
.bar { display: flex; align-items: center; gap: 10px; padding: 7px 10px; background: var(--paper); border-bottom: 1px solid var(--line); }
.bar :is(h1, h2) { font: 700 19px/1.2 var(--title); letter-spacing: 0.03em; color: var(--accent); white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.bar :is(button, .button) { min-height: 34px; font-size: 13px; padding: 4px 9px; }
.seed { flex: 1; width: 0; font: 12px var(--mono); color: var(--dim); white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.small { font-size: 12px; color: var(--dim); }
.notice { padding: 6px 14px; color: #241a02; background: #ffd98a; font-weight: 500; }
.toast {
  position: absolute; top: 62px; left: 50%; translate: -50%; z-index: 3; width: max-content; max-width: 90%; padding: 9px 16px;
  color: var(--on-accent); background: var(--accent); border-radius: var(--round); font-weight: 600; box-shadow: 0 8px 30px #0008;
}
:is(.notice, .toast):empty { padding: 0; }

.stage { position: relative; flex: 1; min-height: 0; overflow: hidden; overflow: clip; background: var(--field); touch-action: manipulation; }
.stage.lit { background: #000; }
.level, .map, .marks, .marks > *, .effect { position: absolute; }
.map { -webkit-touch-callout: none; user-select: none; font-family: var(--mono); image-rendering: pixelated; }
.meadow.tiles .map { box-shadow: 0 0 0 3px #16291a, 0 0 50px #0007; }
.marks { pointer-events: none; }
.pointed, .cursor, .effect, .torch { width: var(--cell-width); height: var(--cell-height); display: grid; place-content: center; }
.torch { scale: 11; background: radial-gradient(closest-side, #ffb54d2b, #ff9a2e10 55%, transparent); }
.pointed { outline: 1px solid #ffffff60; }
.watching .pointed:empty { outline: none; }
.pointed span {
  position: absolute; top: 108%; left: 50%; translate: -50%; padding: 2px 8px; width: max-content; max-width: min(260px, 60cqw); white-space: pre-line; font-size: 12px;
  color: #fff; background: #000d; border-radius: 5px;
}
.pointed.above span { top: auto; bottom: 108%; }
.pointed.west span { left: auto; right: 0; translate: none; }
.pointed.east span { left: 0; translate: none; }
.cursor { outline: 2px solid #ffd45c; box-shadow: 0 0 14px #ffd45c; font: 800 calc(var(--cell-height) * 0.85)/1 var(--mono); color: #ffd45c; }
.cursor:has(span) { background: var(--field); }
.effect { opacity: 0; white-space: nowrap; font: 800 max(15px, var(--cell-height) * 0.5)/1 var(--mono); }
.effect.flash { background: radial-gradient(closest-side, #fff, currentColor 60%, transparent); scale: 1.3; }
.effect.figure { text-shadow: 0 0 3px #000, 0 1px 2px #000, 0 0 1px #000; }
.effect.flight { filter: drop-shadow(0 0 6px); }
.effect.burst { mix-blend-mode: screen; }
.glyphs .burst, canvas.picture { image-rendering: pixelated; }
.overview {
  position: absolute; top: 10px; padding: 4px; box-sizing: content-box; image-rendering: pixelated;
  background: #0a0b10c8; border: 1px solid #ffffff24; border-radius: 6px; pointer-events: none;
}
.about {
  position: absolute; bottom: 10px; left: 50%; translate: -50%; width: max-content; max-width: min(640px, 100% - 16px); padding: 7px 12px;
  color: #fff; background: #000d; border: 1px solid #ffffff24; border-radius: var(--round); pointer-events: none;
}
.about.above { top: 10px; bottom: auto; }
.line .lines.keys { font-weight: 400; font-size: 13px; }
.headline { min-height: 36px; padding: 7px 14px; font: 500 15px/22px var(--mono); background: var(--field); color: #f4f1e8; }
.headline mark { display: inline-block; }
.cover .headline { background: none; color: var(--ink); }

.panels { background: var(--paper); font-variant-numeric: tabular-nums; overflow: auto; }
.picture { flex: none; display: inline-grid; place-content: center; width: 1em; height: 1em; font: 700 20px/1 var(--mono); }
.picture svg { width: 1em; height: 1em; fill: currentColor; }
.heading { display: flex; align-items: center; gap: 10px; }
.heading h2 { font: 700 17px/1.2 var(--title); overflow-wrap: anywhere; }
.item { display: flex; align-items: center; gap: 0 7px; }
.label { color: var(--dim); font-size: 12.5px; }
.value { font-weight: 650; }
.list .label { color: var(--ink); font-size: 13.5px; }
.list .value { font-weight: 400; font-size: 12.5px; }
.hint .value { font-weight: 400; color: var(--dim); font-size: 12.5px; text-shadow: none; }
.meter { width: 90px; height: 8px; color: var(--accent); background: var(--line); border-radius: var(--round); overflow: hidden; }
.meter span { display: block; height: 100%; background: currentColor; border-radius: inherit; transition: width 0.2s; }

.log { min-width: 0; min-height: 0; padding: 8px 14px; overflow-y: auto; overflow-wrap: anywhere; display: flex; flex-direction: column; }
.log p { padding: 1px 0 1px 9px; border-left: 2px solid transparent; white-space: pre-wrap; }
.log p:first-child { margin-top: auto; }
.log .old { color: var(--dim); }
.log .new { border-color: var(--accent); }

.cover { position: absolute; inset: 0; display: grid; place-items: center; align-content: safe center; padding: 16px; scroll-padding-bottom: 60px; overflow: auto; background: #0000006b; grid-template-columns: minmax(0, 1fr); }
.cover .dialog, .sheet {
  min-width: min(360px, 100%); max-width: 100%; padding: 22px; color: var(--ink); background: var(--paper); border: 1px solid var(--line);
  border-radius: calc(var(--round) * 1.6); box-shadow: 0 24px 70px #0009; animation: arrive 0.14s ease-out;
}
@keyframes arrive { from { translate: 0 6px; } }
.cover .dialog.page { min-width: min(520px, 100%); padding: 28px; }
.content { display: grid; gap: 14px; min-width: 0; grid-template-columns: minmax(0, 1fr); }
.content > h2, .sheet h2 { font: 700 22px/1.2 var(--title); color: var(--accent); }
.page .content > h2 { font-size: 28px; text-align: center; overflow-wrap: anywhere; }
.lines { overflow-wrap: anywhere; max-width: 620px; }
.lines:empty, .buttons:empty { display: none; }
.lines p + p { margin-top: 4px; }
pre.lines { justify-self: center; max-width: none; font: clamp(var(--least, 9px), (100cqw - 56px) / var(--columns) / 0.61, 15px)/1.3 var(--mono); }
pre.long { --least: 12px; max-width: 100%; white-space: pre-wrap; }
mark { color: var(--on-accent); background: var(--accent); }
.cover .buttons { position: sticky; bottom: -16px; justify-content: flex-end; margin-block: -8px; padding-block: 8px; background: var(--paper); }
.cover .main { order: 1; }
.cover .buttons > * { min-height: 40px; padding-inline: 16px; }
.previewed form { grid-template-columns: 1fr 1fr; gap: 22px 28px; width: 700px; max-width: 100%; }
.previewed .buttons { grid-column: 1 / -1; }
.previewed .panel { padding: 16px; background: var(--raised); border: 1px solid var(--line); border-radius: var(--round); }
.dialog.line { display: flex; align-items: center; gap: 14px; width: 100%; height: 100%; }
.line .content { flex: 1; gap: 7px; max-height: 100%; padding: 3px; overflow: auto; }
.line .content > h2 { font-size: 16px; }
.line .lines { font-weight: 600; }
.line form { grid-template-columns: 1fr auto; align-items: end; gap: 6px; }

.sheet { padding: 0; min-width: min(340px, 94vw); max-width: min(860px, 94vw); font: inherit; }
.sheet::backdrop { background: #000a; }
.sheet > div, .menu { display: grid; gap: 14px; grid-template-columns: minmax(0, 1fr); }
.sheet > div { padding: 18px; }
.menu { gap: 8px; max-width: 340px; }
.menu > button { justify-content: flex-start; }
.sheet .top, .setting { display: flex; align-items: center; justify-content: space-between; gap: 20px; }
.pads { display: flex; flex-wrap: wrap; justify-content: center; gap: 12px 22px; }
.pads:empty { display: none; }
.command-list { display: grid; gap: 6px; grid-template-columns: repeat(auto-fill, minmax(min(150px, 45%), 1fr)); width: 820px; max-width: 100%; }
`;
