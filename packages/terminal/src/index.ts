export { printable } from "@delvekit/core";
export { attachTerminal, attend, isLive, playInTerminal, type Terminal } from "./attach";
export type { Stop, TerminalOptions } from "./front-end";
export { frame } from "./layout/compose";
export { chooseInTerminal, type MenuEntry, type MenuOptions } from "./menu";
