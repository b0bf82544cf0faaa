export { type Attachment, attach } from "./attach";
export { type Mounted, mount } from "./mount";
export type { Display, MenuAction, ScreenOptions, Sprites } from "./options";
