import { Fight } from "@delvekit/combat";
import { type Input, Move, Wait } from "@delvekit/core";
import { Ascend, Descend, Run, Search } from "@delvekit/dungeon";
import { type Direction, directions } from "@delvekit/grid";
import { carried } from "@delvekit/items";
import { ARROWS, type BindingOptions, bind, type Controls, DIAGONALS, joinKeys, type Ui } from "@delvekit/play";
import { Quit } from "../rules/ending";
import { StepOver } from "../rules/pack";
import { Examine } from "../rules/steps";
import { Linger } from "../rules/waking";
import { ToggleWizard } from "../rules/wizard";
import { WizardAllowed } from "../rules/wizard-mode";
import { byPointer, comforts } from "./comforts";
import { type Command, command, type LastCommand } from "./command";
import { itemCommands } from "./item-commands";
import { explainGlyph, showDiscoveries, showHelp } from "./lookups";
import { askDirection } from "./prompts";
import { editOptions, saveFile } from "./settings";
import { status } from "./status";
import { wizardCommands } from "./wizard-commands";

type Letters = Readonly<Record<Direction, string>>;

const LETTERS: Letters = { w: "h", s: "j", n: "k", e: "l", nw: "y", ne: "u", sw: "b", se: "n" };
const CAPITALS: Letters = { w: "H", s: "J", n: "K", e: "L", nw: "Y", ne: "U", sw: "B", se: "N" };
/** R16. */
const PAD = { ...ARROWS, ...DIAGONALS } as Letters;

function eightWays(
  label: string,
  about: string,
  keys: (direction: Direction) => string[],
  input: (direction: Direction, ui: Ui) => Input,
  options?: BindingOptions,
): Command[] {
  return directions(8).map((direction) => ({
    ...command(keys(direction), label, about, (ui) => input(direction, ui), { repeats: "input", ...options }),
    direction,
  }));
}

function run(direction: Direction, ui: Ui, careful = false): Input {
  return Run({ direction, careful, bends: ui.settings.passgo === true });
}

function decline(ui: Ui, why: string): Input {
  ui.say(why);
  return Linger({ cancelled: true });
}

/** R12. */
function again(ui: Ui): ReturnType<Command["run"]> {
  const { key, input } = (ui.notes.last ?? {}) as Partial<LastCommand>;
  if (key === undefined) return decline(ui, "there is no command to repeat");
  if (!input) return commands.find(({ keys, when }) => keys[0] === key && (when?.(ui) ?? true))?.run(ui);
  const { item } = input as { item?: number };
  return item === undefined || carried(ui.world, ui.world.player).includes(item)
    ? input
    : decline(ui, "you have run out");
}

/** R119. */
async function save(ui: Ui): Promise<void> {
  const usual = saveFile(ui.settings);
  const ask = (text: string): Promise<boolean> => ui.confirm(`${text} (y/n)`, { style: "line", cancellable: true });
  const name = (await ask(`Save to ${usual}?`)) ? usual : (await ui.text("File name:", { maxLength: 200 })).trim();
  if (!name || ((await ui.saveExists(name)) && !(await ask(`${name} exists. Overwrite it?`)))) return;
  if (await ui.saveAs(name)) ui.leave();
}

async function quit(ui: Ui): Promise<Input | undefined> {
  return (await ui.confirm("Really give up? (y/n)", { style: "line" })) ? Quit() : undefined;
}

/** R19. */
function suspend(ui: Ui): void {
  if (!ui.suspend()) ui.say("suspending is not available here");
}

function sayStatus(ui: Ui): void {
  ui.say(
    status(ui.world)
      .map(({ label, text }) => (label ? `${label} ${text}` : text))
      .join("  "),
  );
}

const commands: readonly Command[] = [
  ...eightWays(
    "Move",
    "step or attack",
    (to) => [LETTERS[to], PAD[to]],
    (direction) => Move({ direction }),
    { primary: true },
  ),
  ...eightWays("Run", "run until blocked", (to) => [CAPITALS[to]], run),
  ...eightWays(
    "Scout",
    "run until beside something",
    (to) => [`Ctrl+${LETTERS[to]}`, `Shift+${PAD[to]}`, `Ctrl+${PAD[to]}`],
    (direction, ui) => run(direction, ui, true),
  ),
  command("f", "Fight", "fight until near death", async (ui) => Fight({ direction: await askDirection(ui) })),
  command("F", "Fight on", "fight to the death", async (ui) =>
    Fight({ direction: await askDirection(ui), toTheDeath: true }),
  ),
  command("m", "Step over", "step without picking up", async (ui) => StepOver({ direction: await askDirection(ui) }), {
    repeats: "input",
  }),
  command("s", "Search", "search for traps and doors", () => Search(), { repeats: "input", primary: true }),
  command(".", "Rest", "rest for a turn", () => Wait(), { repeats: "input", keepsLog: true, primary: true }),
  command(">", "Go down", "go down the stairs", () => Descend(), { primary: true }),
  command("<", "Go up", "go up the stairs", () => Ascend()),
  command("^", "Check trap", "name a trap beside you", async (ui) => Examine({ direction: await askDirection(ui) })),
  ...itemCommands,
  { ...bind("Again", "a", again, { repeats: "command" }), about: "repeat the last command" },
  command("@", "Status", "show your status", sayStatus),
  command("D", "Discoveries", "list what you have learned", showDiscoveries),
  command("/", "Symbols", "explain a symbol", explainGlyph),
  command("?", "Help", "help", (ui) => showHelp(ui, commands)),
  command("o", "Options", "change options", editOptions),
  command("Ctrl+r", "Redraw", "redraw the screen", (ui) => ui.redraw(), { keepsLog: true, terminalOnly: true }),
  command("Ctrl+p", "Last message", "show the last message again", (ui) => ui.recall()),
  command("S", "Save", "save and leave", save),
  command(["Q", "Ctrl+c"], "Quit", "give up", quit),
  command(["!", "Ctrl+z"], "Suspend", "suspend the game", suspend, { terminalOnly: true }),
  command("v", "Version", "show the dungeon number", ({ world, say }) =>
    say(`Rogue 5.4 on Delvekit, rules version ${world.ruleset.version}, dungeon ${world.seed}`),
  ),
  command("+", "Wizard", "wizard mode on or off", () => ToggleWizard(), {
    when: (ui) => ui.world.option(WizardAllowed),
  }),
  ...wizardCommands,
  ...comforts,
  { ...bind("Wizard", "+", ToggleWizard(), { hidden: true }), about: "wizard mode, in a game started with --wizard" },
  { ...bind("Nothing", " ", Linger(), { hidden: true }), about: "nothing" },
];

/** R12 to R16. */
export const controls: Controls = {
  bindings: [commands, byPointer],
  directions: joinKeys(LETTERS, CAPITALS, PAD),
  maxCount: 255,
  unknown: (key) => `'${key}' is not a command (? for help)`,
  idle: Linger(),
};
