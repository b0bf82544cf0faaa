import { type Binding, exploreCommand, legendCommand, lookCommand, travelCommand, type Ui } from "@delvekit/play";
import type { Command } from "./command";

const isOn = ({ settings }: Ui): boolean => settings.comforts === true;

/** Commands that Rogue never had. Their keys work only with the option `comforts`. */
export const comforts: readonly Command[] = [
  { ...lookCommand(";", { when: isOn, keepsLog: false }), about: "look around" },
  { ...legendCommand("&", { when: isOn, keepsLog: false }), about: "list the symbols on the map" },
  { ...travelCommand("_", { when: isOn }), about: "travel to a place" },
  { ...exploreCommand("x", { when: isOn }), about: "explore until something is new" },
];

/** Without the option they have no keys, and only a pointer can ask for them. */
export const byPointer: readonly Binding[] = comforts.map((command) => ({
  ...command,
  keys: [],
  when: (ui) => !isOn(ui),
}));
