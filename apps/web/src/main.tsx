import { reasonOf } from "@delvekit/core";
import { indexedDbStore } from "@delvekit/save/indexeddb";
import { type ComponentType, render, type VNode } from "preact";
import "./base.css";
import { Trouble } from "./pages/frame";
import { Home, Library } from "./pages/home";
import { Rescue } from "./pages/rescue";
import { keepOffline } from "./pages/update";
import "./site.css";
import "./home.css";
import type { PageProps } from "./site";
import { followTrail, type Parcel, recall } from "./trail";

const PAGES = new Map<string, () => Promise<ComponentType<PageProps>>>([
  ["", async () => Home],
  ["games", async () => Library],
  ["play", async () => (await import("./pages/play")).Play],
  ["setup", async () => (await import("./pages/setup")).Setup],
  ["watch", async () => (await import("./pages/watch")).Watch],
  ["playground", async () => (await import("./playground/playground")).Playground],
]);

const store = indexedDbStore();
let visits = 0;
let unfinished = Promise.resolve();

function finish(work: Promise<void>): void {
  unfinished = work;
}

const go = followTrail(show);

async function show(parcel: Parcel = recall().parcel ?? {}): Promise<void> {
  const visit = ++visits;
  const [, page = "", game = "", search] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const draw = (shown: VNode): void => {
    if (visit === visits) render([shown, <Rescue key="rescue" />], document.body);
  };
  // The page before must stop at once, or it could write its own address over this one.
  render(null, document.body);
  document.title = "Delvekit: a roguelike engine for TypeScript";
  try {
    const Page = await PAGES.get(page)?.();
    await unfinished;
    if (!Page) throw new Error("There is no such page.");
    draw(<Page {...{ game, parcel, store, finish, go }} query={new URLSearchParams(search)} />);
  } catch (error) {
    draw(<Trouble reason={reasonOf(error)} />);
  }
}

keepOffline();
void show();
