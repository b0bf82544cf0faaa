import { DelvekitError } from "@delvekit/core";
import type { CommandLine, FormField, Launch, Settings, Ui } from "@delvekit/play";
import * as v from "valibot";

const MAX_TEXT = 50;
const MAX_NAME = 32;

const FLAGS = {
  terse: "Shorter messages",
  flush: "Drop typed-ahead keys in a fight",
  jump: "Draw a run only when it ends",
  seefloor: "Show nearby floor in the dark",
  passgo: "Runs follow bends in passages",
  tombstone: "Show the tombstone",
};

/** Flags that Rogue never had. They come last in the form, so that the keys for the rest stay as they were. */
const EXTRAS = { comforts: "Keys to look, travel and explore" };

const TEXTS = { name: "Name", fruit: "Fruit", file: "Save file", score: "Scoreboard" };

const LIST_STYLES = ["overwrite", "slow", "clear"];

/** R17. `login` is not an option: it stands in for a `name` that is empty. */
export const settings: Settings = {
  terse: false,
  flush: false,
  jump: false,
  seefloor: true,
  passgo: false,
  tombstone: true,
  inven: "clear",
  name: "",
  login: "",
  fruit: "slime-mold",
  file: "rogue.save",
  score: "",
  comforts: false,
};

function clipped(text: string, length: number): string {
  return [...text.replace(/\p{C}/gu, "")].slice(0, length).join("");
}

export function playerName({ name, login }: Readonly<Settings>): string {
  return clipped(String(name || login || "Rogue"), MAX_NAME);
}

export function saveFile({ file }: Readonly<Settings>): string {
  return String(file || settings.file);
}

/** R17. */
export async function editOptions(ui: Ui): Promise<void> {
  const now: Settings = { ...ui.settings, name: playerName(ui.settings) };
  const fields: Record<string, FormField> = {};
  const add = (key: string, label: string, field: Omit<FormField, "label">): void => {
    fields[key] = { ...field, label: `${label} (${key})`, initial: now[key] };
  };
  for (const [key, label] of Object.entries(FLAGS)) add(key, label, { kind: "flag" });
  add("inven", "Lists", { kind: "select", choices: LIST_STYLES.map((id) => ({ id, label: id, key: id.charAt(0) })) });
  for (const [key, label] of Object.entries(TEXTS)) {
    // A longer path may have come from the command line, and must not trap the player in this form.
    const most = Math.max(MAX_TEXT, String(now[key]).length);
    add(key, label, {
      kind: "text",
      schema: v.pipe(v.string(), v.maxLength(most, `give at most ${MAX_TEXT} characters`)),
    });
  }
  for (const [key, label] of Object.entries(EXTRAS)) add(key, label, { kind: "flag" });
  const keyHint = "Enter keeps a value, t and f set a flag, - goes back, Esc leaves.";
  const { values } = await ui.form({ style: "page", title: "Options", keyHint, fields, escapeSubmits: true });
  const changes = Object.entries(values as Settings).filter(([key, value]) => value !== now[key]);
  await ui.setSettings({ ...Object.fromEntries(changes), fruit: values.fruit || (now.fruit as string) });
}

/** R18. */
function readRogueOpts(list: string): Settings {
  const read: Settings = {};
  for (const entry of list.split(",")) {
    const [word = "", ...rest] = entry.split("=");
    const [key, value] = [word.trim(), clipped(rest.join("=").trim(), MAX_TEXT)];
    const style = key === "inven" && value && LIST_STYLES.find((name) => name.startsWith(value.toLowerCase()));
    if (style) read.inven = style;
    else if (Object.hasOwn(TEXTS, key) && value) read[key] = value;
    else if (rest.length === 0 && Object.hasOwn({ ...FLAGS, ...EXTRAS }, key.replace(/^no/, "")))
      read[key.replace(/^no/, "")] = !key.startsWith("no");
  }
  return read;
}

/** R18, R121. */
export const commandLine: CommandLine = {
  usage: "[SAVE] [-s] [--wizard]",
  arguments: {
    SAVE: "A saved game to restore. Restoring deletes it.",
    "-s": "Print the scoreboard.",
    "--wizard": "Play in wizard mode, which is not scored.",
  },
  parse(args, { ROGUEOPTS = "", USER, LOGNAME, USERNAME }): Launch {
    // R121: an empty argument is how the original asks for it.
    if (args.includes(""))
      throw new DelvekitError("rogue does not take an empty argument: for wizard mode, use --wizard");
    const [load, extra] = args.filter((arg) => !arg.startsWith("-"));
    const unknown = extra ?? args.find((arg) => arg.startsWith("-") && arg !== "-s" && arg !== "--wizard");
    if (unknown !== undefined) throw new DelvekitError(`rogue does not take "${unknown}"`);
    return {
      load,
      scores: args.includes("-s"),
      options: args.includes("--wizard") ? { wizard: true } : {},
      settings: { login: clipped(USER || LOGNAME || USERNAME || "", MAX_NAME), ...readRogueOpts(ROGUEOPTS) },
    };
  },
};
