export { type Attachment, attachPage } from "./attach";
export { type Mounted, mount } from "./mount";
export type { Display, MenuAction, ScreenOptions, SheetSprite, Sounds, SpriteSheet, Sprites } from "./options";
export { attachServed } from "./served";
