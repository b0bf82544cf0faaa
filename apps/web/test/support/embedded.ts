export { mount } from "@delvekit/browser";
export { minirogue } from "@delvekit/game-minirogue";
export { indexedDbStore } from "@delvekit/save/indexeddb";
export { contract } from "../../../../packages/save/test/contract";
