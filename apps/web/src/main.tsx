import { indexedDbStore } from "@delvekit/save/indexeddb";
import { type ComponentType, render } from "preact";
import "./base.css";
import { Trouble } from "./pages/frame";
import { Home } from "./pages/home";
import "./site.css";
import { type PageProps, type Parcel, reasonOf } from "./site";

const PAGES = new Map<string, () => Promise<ComponentType<PageProps>>>([
  ["", async () => Home],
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

function go(address: string, parcel?: Parcel): void {
  history.pushState(null, "", address);
  void show(parcel);
}

async function show(parcel: Parcel = {}): Promise<void> {
  const visit = ++visits;
  const [, page = "", game = "", search] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  // The page before must stop at once, or it could write its own address over this one.
  render(null, document.body);
  document.title = "Delvekit: five roguelikes, one engine";
  try {
    const Page = await PAGES.get(page)?.();
    await unfinished;
    if (!Page) throw new Error("There is no such page.");
    if (visit === visits)
      render(<Page {...{ game, parcel, store, finish, go }} query={new URLSearchParams(search)} />, document.body);
  } catch (error) {
    if (visit === visits) render(<Trouble reason={reasonOf(error)} />, document.body);
  }
}

addEventListener("popstate", () => show());
void show();
