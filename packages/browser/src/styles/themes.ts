/** Colours and type for each `Theme.style`. A page may set the three `--delvekit-*` fonts; nothing else gets in. */
export const THEMES = `
:host {
  all: initial !important; display: block !important; width: 100% !important; height: 100% !important;
  position: relative !important; contain: size !important; contain-intrinsic-height: 640px !important;
}
.window { position: absolute; inset: 0; container-type: size; isolation: isolate; }
*, *::before, *::after { box-sizing: border-box; }
h1, h2, p, pre { margin: 0; }
.screen {
  --mono: var(--delvekit-mono, ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace);
  --text: var(--delvekit-font, system-ui, sans-serif);
  --title: var(--delvekit-title, Georgia, serif);
  --back: #0a0b10; --paper: #13151e; --raised: #1e212d; --hover: #262a38; --line: #2d3142;
  --ink: #ece8dc; --dim: #a3a8b8; --accent: #f2b84b; --on-accent: #14100a; --bad: #ff8a7e; --round: 9px;
  --field: #0a0b10; --key: 40px;
  color-scheme: dark; color: var(--ink); background: var(--back); direction: ltr;
  font: 14px/1.45 var(--text); font-variant-ligatures: none; outline: none;
  scrollbar-color: var(--line) transparent; -webkit-tap-highlight-color: transparent;
}
.meadow {
  --back: #e9e3c9; --paper: #faf6e6; --raised: #fffdf5; --hover: #f1ecd6; --line: #d3caa5;
  --ink: #2b2a1f; --dim: #625e46; --accent: #2f6b2a; --on-accent: #ffffff; --bad: #b3261e; --field: #1f3a22;
  color-scheme: light;
}
.meadow.glyphs { --field: #101b12; }
.console {
  --back: #030604; --paper: #050c07; --raised: #07120a; --hover: #0b1a0f; --line: #1c4a2a;
  --ink: #9dfcb3; --dim: #56b872; --accent: #7df59a; --on-accent: #021006; --round: 0px; --field: #030604;
  --text: var(--mono); --title: var(--mono);
}
.console :is(h1, h2, .value, .headline) { text-shadow: 0 0 9px #3cff7060; }
.console :is(h1, h2) { text-transform: uppercase; }
.stage::after { content: ""; position: absolute; inset: 0; pointer-events: none; }
.console.glyphs .stage::after { background: repeating-linear-gradient(#40ff8008 0 2px, #00000038 2px 3px); }
.console .cover .dialog { border: 4px double var(--dim); }
.cover.bare { background: radial-gradient(80% 70% at 50% 0, color-mix(in srgb, var(--accent) 16%, transparent), transparent), var(--back); }
.meadow .cover.bare {
  background: linear-gradient(#2d5f2a38 1px, transparent 0) 0 0 / 56px 56px,
    linear-gradient(90deg, #2d5f2a38 1px, transparent 0) 0 0 / 56px 56px, radial-gradient(circle, #8fc862, #4f9046);
}
@media (prefers-reduced-motion: reduce) { * { animation: none !important; transition: none !important; } }
`;
