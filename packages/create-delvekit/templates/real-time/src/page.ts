/// <reference types="vite/client" />
import { mount } from "@delvekit/browser";
import { indexedDbStore } from "@delvekit/save/indexeddb";
import game from "./game";

const store = indexedDbStore(game.ruleset.id);
const [latest] = await store.listSaves(game.ruleset.id).catch(() => []);
const options = { store, resume: latest && { slot: latest.slot }, fullPage: true };

// Only the dev server has `import.meta.hot`, so a build leaves the inspector out.
if (import.meta.hot) {
  const { develop } = await import("@delvekit/inspector/page");
  const page = develop(document.body, game, options);
  // The server hands over nothing if an edit does not load. Importing it again gives the reason.
  const again = (): Promise<object> => import(/* @vite-ignore */ `./game.ts?t=${Date.now()}`);
  import.meta.hot.accept("./game", (edited) => page.reload(edited ?? again()));
} else mount(document.body, game, options);
