import { mount } from "@delvekit/browser";
import { indexedDbStore } from "@delvekit/save/indexeddb";
import game from "./game";

const store = indexedDbStore(game.ruleset.id);
const [latest] = await store.listSaves(game.ruleset.id).catch(() => []);

mount(document.body, game, { store, resume: latest && { slot: latest.slot }, fullPage: true });
