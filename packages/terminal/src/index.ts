export { attachTerminal, isLive, playInTerminal, type Terminal } from "./attach";
export type { Stop, TerminalOptions } from "./front-end";
export { frame } from "./layout/compose";
export { printable } from "./text";
