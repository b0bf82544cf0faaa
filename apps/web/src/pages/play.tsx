import { type MenuAction, mount } from "@delvekit/browser";
import type { GameDefinition, Host } from "@delvekit/play";
import type { VNode } from "preact";
import { download } from "../files";
import { fieldsIn, missingFrom, optionsIn, parcelIn, queryFor, withMod } from "../links";
import { Place } from "../place";
import { screenOptions } from "../screen-options";
import { addressOf, loadGame, type PageProps } from "../site";
import { Trouble } from "./frame";
import { watchForTrouble } from "./rescue";
import { useScreen } from "./use-screen";

function menuFor(game: GameDefinition, host: () => Host, place: Place, { game: id, go }: PageProps): MenuAction[] {
  const begun = <T,>(thing: T | undefined): T => {
    if (thing === undefined) throw new Error("Begin a game first.");
    return thing;
  };
  const fileName = (kind: string): string => `${id}-${host().game?.world.seed.replace(/[^\w-]+/g, "_")}.${kind}`;
  const copyLink = async (): Promise<string> => {
    const query = await queryFor(game, begun(host().run).start);
    const link = new URL(addressOf("play", id, query), location.href).href;
    const missing = missingFrom(query);
    const reach = missing ? `It cannot hold your ${missing}: send that along.` : "It opens the same start.";
    try {
      await navigator.clipboard.writeText(link);
      return `Link copied. ${reach}`;
    } catch {
      return `${host().run?.ended ? link : "Copy the link from the address bar."} ${reach}`;
    }
  };
  const newGame = (): undefined => {
    const { seed: _, ...options } = fieldsIn(place.launch);
    go(addressOf("play", id, options), { ...place.parcel, save: undefined });
  };
  return [
    { label: "Copy a link to this dungeon", run: copyLink },
    { label: "Watch the replay", run: () => void go(addressOf("watch", id), { recording: begun(host().recording()) }) },
    { label: "Export the save", run: () => void download(fileName("save"), begun(host().save())) },
    { label: "Export the recording", run: () => void download(fileName("recording"), begun(host().recording())) },
    { label: "New game", run: newGame },
  ];
}

async function play(element: HTMLElement, props: PageProps, left: AbortSignal): Promise<void> {
  const { game: id, query, store, go } = props;
  const place = new Place(id, query, props.parcel);
  const [standard, shown, resume] = await Promise.all([loadGame(id), screenOptions(id), place.resume(store)]);
  const parcel = resume ? place.parcel : { ...place.parcel, ...(await parcelIn(query)) };
  const missing = !resume && missingFrom(query, parcel);
  if (missing) throw new Error(`This link needs its sender's ${missing}, which it is too short to hold.`);
  const game = await withMod(standard, parcel);
  if (left.aborted) return;
  const asked = resume ? place.launch : query;
  place.parcel = parcel;
  document.title = `${game.title} · Delvekit`;
  const mounted = mount(element, game, {
    ...shown,
    store,
    resume,
    seed: asked.get("seed") || undefined,
    options: { ...optionsIn(asked, game.ruleset), ...parcel.options },
    back: { label: "All games", href: "#/games" },
    menu: menuFor(game, () => mounted.host, place, props),
    again: () => go(addressOf("play", id, place.launch), { ...place.parcel, save: undefined }),
  });
  left.addEventListener("abort", () => props.finish(mounted.unmount()));
  const { host } = mounted;
  await host.ready;
  // A run that could not be opened keeps its place, so that another try finds it.
  if (resume && !host.game) await host.closed;
  watchForTrouble(host);
  // The home page tells of a refusal.
  place.follow(game, host, left, () => void navigator.storage?.persist?.().catch(() => {}));
  // Once a game has begun, its own screen tells of an error, and its menu still offers the recording.
  await host.closed.catch((error) => {
    if (!host.game) throw error;
  });
}

/** A game that fills the window. */
export function Play(props: PageProps): VNode {
  const { element, fault } = useScreen((target, left) => play(target, props, left));
  const { game, query } = props;
  if (fault === undefined)
    return (
      <main class="game">
        <div class="screen" ref={element} />
      </main>
    );
  const pick = { label: "Pick the file", href: addressOf("setup", game, fieldsIn(query)) };
  return <Trouble reason={fault} action={missingFrom(query) ? pick : undefined} />;
}
