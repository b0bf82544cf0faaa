/** Panels beside the map, and the one in a form, are cards with a figure to a line. */
function cards(within: string): string {
  return `
${within} .panel { display: grid; gap: 9px; align-content: start; }
${within} .heading { flex-direction: column; text-align: center; margin-bottom: 4px; }
${within} .heading h2 { font-size: 21px; }
${within} .heading .picture {
  box-sizing: content-box; padding: 20px; font-size: 76px; border-radius: 50%; border: 3px double var(--line);
  background: radial-gradient(var(--raised), var(--back));
}
${within} .row { display: flex; flex-wrap: wrap; gap: 9px 20px; }
${within} .row:empty { display: none; }
${within} .item { flex: 1 1 auto; flex-wrap: wrap; }
${within} .label + .value { margin-left: auto; }
${within} .metered { flex-basis: 100%; }
${within} .meter { width: 100%; margin-top: 3px; }
${within} .pictured { flex-basis: 100%; padding: 6px 10px; background: var(--raised); border: 1px solid var(--line); border-radius: var(--round); }
${within} .pictured .picture { font-size: 26px; }
${within} .hint, ${within} .hint .row { gap: 3px 14px; }
${within} .hint .item { flex: none; }`;
}

/** Where things stand: on a wide screen, on a narrow one, and on a phone that lies on its side. */
export const LAYOUT = `
.screen { position: relative; display: flex; flex-direction: column; width: 100cqw; height: 100cqh; overflow: hidden; }
.body { position: relative; flex: 1; min-height: 0; }
.table { display: grid; height: 100%; grid-template: "left" auto "right" auto "centre" minmax(0, 1fr) "dock" auto / minmax(0, 1fr); }
.table.bare { visibility: hidden; }
.panels.left { grid-area: left; }
.panels.right { grid-area: right; }
.centre { grid-area: centre; display: flex; flex-direction: column; min-width: 0; min-height: 0; }
.dock { grid-area: dock; display: flex; flex-direction: column; min-height: 0; background: var(--paper); border-top: 1px solid var(--line); }
.controls { flex: none; display: flex; align-items: center; height: calc(var(--key) * 3 + 26px); padding: 10px 12px; }
.commands .buttons { max-height: calc(var(--key) * 3 + 16px); padding: 3px; overflow: auto; }
.panels { flex: none; display: flex; flex-wrap: wrap; align-items: center; gap: 4px 24px; padding: 9px 16px; }
.panels.bottom { border-top: 1px solid var(--line); }
.panels .panel, .panels .row { display: contents; }
.panels .last { order: 1; margin-left: auto; }
${cards(".previewed")}

@container (width >= 760px) and (height >= 480px) {
  .log-under .table { grid-template: "left centre right" minmax(0, 1fr) "dock dock dock" auto / auto minmax(0, 1fr) auto; }
  .log-under .dock { flex-direction: row; height: calc(var(--key) * 3 + 27px); }
  .log-under.watching .dock { height: 110px; }
  .log-under :is(.panels.left, .panels.right) { width: 270px; }
  .log-under .controls { width: min(60%, 600px); border-left: 1px solid var(--line); }
  .log-right .table { grid-template: "left centre right" auto "left centre dock" minmax(0, 1fr) / auto minmax(0, 1fr) 320px; }
  .log-left .table { grid-template: "left centre right" auto "dock centre right" minmax(0, 1fr) / 320px minmax(0, 1fr) auto; }
  .quarters .table { grid-template-columns: 25% 50% 25%; }
  .log { flex: 1; }
  .log p:first-child { margin-top: 0; }
  .screen:not(.log-under) .log { padding-top: 16px; }
  .screen:not(.log-under) .dock { border-top: 0; }
  .screen:not(.log-under) .controls { height: auto; min-height: calc(var(--key) * 3 + 74px); border-top: 1px solid var(--line); }
  .screen:not(.log-under) :is(.commands, .dialog.line) { height: auto; flex-flow: row wrap-reverse; justify-content: center; gap: 10px 14px; }
  .screen:not(.log-under) :is(.commands .buttons, .line .content) { flex-basis: 100%; }
  .screen:not(.log-under) .line .buttons > * { flex: 1; min-height: 44px; }
  .panels.left, .panels.right { display: grid; align-content: start; gap: 18px; padding: 20px; }
  .panels.left { border-right: 1px solid var(--line); }
  .panels.right, .log-right .dock { border-left: 1px solid var(--line); }
  ${cards(":is(.panels.left, .panels.right)")}
  .log-under .panels:has(.sidebar) { width: 236px; padding: 14px 16px; gap: 14px; }
  .screen .panels .sidebar { gap: 6px; }
  .screen .panels .sidebar .heading { flex-direction: row; margin-bottom: 2px; text-align: left; }
  .screen .panels .sidebar .heading .picture { padding: 7px; font-size: 24px; }
  .screen .panels .list .heading h2 { font-size: 14px; color: var(--dim); }
  .screen .panels .list .meter { height: 4px; margin-top: 1px; }
}
@container (width < 760px) or (height < 480px) {
  .bar { gap: 6px; padding: 5px 8px; }
  .bar .zoom, .bar .mute, .panels .hint { display: none; }
  .panels:not(:has(.panel:not(.hint))) { display: none; }
  .bar :is(h1, h2) { font-size: 16px; }
  .seed { visibility: hidden; }
  .panels { gap: 1px 13px; padding: 6px 10px; font-size: 13px; }
  .heading h2 { font-size: 14px; }
  .sidebar .heading { display: none; }
  .panels .panel.list { display: flex; flex: 1 0 100%; align-items: center; gap: 12px; width: 0; height: 22px; overflow: auto hidden; white-space: nowrap; scrollbar-width: none; }
  .list .meter { width: 22px; }
  .item { gap: 5px; }
  .meter { width: 44px; height: 6px; }
  .item .picture { font-size: 16px; }
  .headline { min-height: 44px; padding: 4px 10px; font-size: 13px; line-height: 18px; }
  .log { flex: none; height: 68px; padding: 4px 8px; font-size: 13px; border-bottom: 1px solid var(--line); }
  .controls { padding: 8px; }
  .commands, .dialog.line { gap: 8px; }
  .commands .buttons { grid-template-columns: repeat(auto-fit, minmax(84px, 1fr)); gap: 4px; }
  .commands .buttons:has(> :nth-child(4)) { grid-template-columns: 1fr 1fr; }
  .commands .buttons:has(> :nth-child(4)) .command { padding-inline: 2px; font-size: 12px; }
  .commands .buttons:has(> :nth-child(7)) { grid-template-columns: repeat(3, minmax(0, 1fr)); }
  .commands .buttons:has(> :nth-child(7)) .command { padding-inline: 1px; font-size: 11.5px; justify-content: center; }
  .commands .buttons:has(> :nth-child(7)) .key { display: none; }
  .commands .buttons:has(> :nth-child(7)) .more { font-size: 0; gap: 0; }
  .commands .buttons:has(> :nth-child(7)) .more::after { content: "•••" / ""; font-size: 14px; }
  .controls:has(.pads-2) { height: auto; }
  .commands.pads-2 { flex-wrap: wrap; justify-content: space-between; gap: 2px; }
  .commands.pads-2 .buttons { flex: 1 0 100%; display: flex; flex-wrap: nowrap; max-width: none; }
  .pads-2 .command { flex: 1; min-height: 36px; justify-content: center; }
  .line .buttons > * { flex: 1 1 auto; }
  .line form { grid-template-columns: minmax(0, 1fr); }
  .cover { padding: 10px; }
  .cover .buttons { bottom: -10px; }
  .dialog .choices.columns { grid-template-columns: 1fr 1fr; }
  .cover .dialog, .cover .dialog.page { padding: 18px 16px; }
  .page .content > h2 { font-size: 22px; }
  .previewed form { grid-template-columns: minmax(0, 1fr); gap: 14px; }
  .previewed .panel { gap: 4px; }
  .previewed .heading { flex-direction: row; }
  .previewed .heading .picture { padding: 8px; font-size: 32px; }
  .previewed .pictured { padding-block: 2px; }
}
@container (width < 560px) and (height < 640px) { .log { height: 46px; } }
@container (height < 380px) { .screen { --key: 38px; } .commands .command { min-height: 36px; } }
@container (width >= 560px) and (height < 480px) {
  .table { grid-template: "centre left" auto "centre right" auto "centre dock" minmax(0, 1fr) / minmax(0, 1fr) clamp(310px, 48%, 380px); }
  .centre .headline { display: none; }
  .log { flex: 1; height: auto; }
  .dock { border-top: 0; }
}
`;
