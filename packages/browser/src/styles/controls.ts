/** Buttons, pads and fields. */
export const CONTROLS = `
button, .button {
  display: inline-flex; align-items: center; justify-content: center; gap: 8px; min-height: 36px; padding: 5px 11px;
  font: inherit; font-weight: 500; color: var(--ink); text-decoration: none; background: var(--raised);
  border: 1px solid var(--line); border-radius: var(--round); cursor: pointer;
  touch-action: manipulation; user-select: none; -webkit-user-select: none; transition: background 0.1s, border-color 0.1s;
}
@media (hover: hover) { :is(button:enabled, .button):hover { background: var(--hover); border-color: var(--accent); } }
button:enabled:active { translate: 0 1px; border-color: var(--accent); }
button:disabled { opacity: 0.45; cursor: default; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
:is(button, .button):focus-visible { outline-offset: 1px; }
.screen:focus-visible, .dialog:focus-visible { outline: none; }
.screen.embedded:focus-visible .bar { border-color: var(--accent); box-shadow: 0 2px var(--accent); }
button.main, button.main:enabled:hover { color: var(--on-accent); background: var(--accent); border-color: var(--accent); font-weight: 650; }
button.main .key { color: inherit; border-color: currentColor; }
.key {
  flex: none; min-width: 20px; padding: 0 5px; font: 600 11px/18px var(--mono); text-align: center; color: var(--dim);
  border: 1px solid var(--line); border-radius: calc(var(--round) / 2);
}
.sign { width: 18px; height: 18px; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
.joined { display: flex; }
.joined > :first-child { border-top-right-radius: 0; border-bottom-right-radius: 0; }
.joined > :last-child { border-top-left-radius: 0; border-bottom-left-radius: 0; margin-left: -1px; }
[aria-pressed=false] { color: var(--dim); background: none; }
[aria-pressed=true] { color: var(--accent); font-weight: 650; }
.pad {
  flex: none; display: grid; gap: 3px; grid-template: "nw n ne" var(--key) "w hub e" var(--key) "sw s se" var(--key) / var(--key) var(--key) var(--key);
}
.pad button { flex-direction: column; gap: 0; min-height: 0; padding: 0; touch-action: none; }
.pad .key { border: 0; font-size: 10px; line-height: 12px; }
.hub { grid-area: hub; place-self: center; font-size: 10px; line-height: 1.1; text-align: center; color: var(--dim); overflow: hidden; max-width: 100%; max-height: 100%; }
.buttons { display: flex; flex-wrap: wrap; gap: 6px; }
.commands { display: flex; align-items: center; justify-content: flex-end; gap: 14px; width: 100%; }
.commands .buttons { flex: 1; display: grid; grid-template-columns: repeat(auto-fit, minmax(128px, 1fr)); max-width: 420px; }
.command { justify-content: flex-start; text-align: left; line-height: 1.15; font-size: 13px; padding-inline: 8px; }
.command.more { justify-content: center; color: var(--dim); background: none; border-style: dashed; }
.typing { grid-column: 1 / -1; display: flex; align-items: center; justify-content: space-between; gap: 8px; font: 600 16px var(--mono); color: var(--accent); overflow-wrap: anywhere; }
.choice { text-align: left; }
.choice.cancel { color: var(--dim); background: none; }
.words { display: grid; }
.words small { font-size: 12.5px; font-weight: 400; color: var(--dim); }
.choices { display: grid; gap: 6px; }
.choices:is(.wide, .columns) { grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr)); width: 640px; max-width: 100%; }
.choices .choice { gap: 12px; padding: 7px 12px; }
.choices .words { flex: 1; }
.choices .picture { font-size: 26px; }
.choices .choice:has(small) .picture { font-size: 38px; }
input, select {
  min-height: 40px; min-width: 0; padding: 6px 10px; font: inherit; font-size: 16px; color: var(--ink);
  background: var(--raised); border: 1px solid var(--dim); border-radius: var(--round);
}
.wary { pointer-events: none; }
summary { padding: 10px 0; color: var(--dim); cursor: pointer; }
details .choice { color: var(--dim); background: none; }
.times input { width: 90px; }
.any-key { width: 120px; min-height: 36px; }
::placeholder { color: var(--dim); }
[aria-invalid=true] { border-color: var(--bad); outline-color: var(--bad); }
form, .fields { display: grid; gap: 14px; align-content: start; }
.field { display: grid; gap: 5px; }
.suggestions { display: flex; flex-wrap: wrap; gap: 6px; }
.suggestions button { color: var(--dim); background: none; font-size: 13px; }
.field label { font-weight: 600; }
.field.flag { grid-template-columns: 1fr auto; align-items: center; }
.field.flag label { font-weight: 400; }
.field.flag input { width: 24px; height: 24px; min-height: 0; margin: 0; accent-color: var(--accent); }
.aside { grid-column: 1 / -1; }
.aside:empty { display: none; }
.detail { color: var(--dim); }
.error { color: var(--bad); font-weight: 500; white-space: pre-line; }
@media (pointer: coarse) { .screen { --key: 46px; } .key, .keyed { display: none; } .typing .key { display: block; } button { min-height: 42px; } .command { justify-content: center; text-align: center; } }
`;
