import { type MenuAction, mount } from "@delvekit/browser";
import type { Host } from "@delvekit/play";
import type { VNode } from "preact";
import { download } from "../files";
import { optionsIn, queryFor } from "../links";
import { Place } from "../place";
import { screenOptions } from "../screen-options";
import { addressOf, loadGame, type PageProps } from "../site";
import { Trouble } from "./frame";
import { useScreen } from "./use-screen";

function menuFor(host: () => Host, { game: id, parcel, go }: PageProps): MenuAction[] {
  const begun = <T,>(thing: T | undefined): T => {
    if (thing === undefined) throw new Error("Begin a game first.");
    return thing;
  };
  const fileName = (kind: string): string => `${id}-${host().game?.world.seed.replace(/[^\w-]+/g, "_")}.${kind}`;
  const copyLink = async (): Promise<string> => {
    const game = begun(host().game);
    const link = new URL(addressOf("play", id, queryFor(game)), location.href).href;
    const caveat = game.ruleset.mod || parcel.options ? " It does not carry your mod or layout file." : "";
    try {
      await navigator.clipboard.writeText(link);
      return `Link copied: it opens the same dungeon.${caveat}`;
    } catch {
      return `Copy the link from the address bar.${caveat}`;
    }
  };
  return [
    { label: "Copy a link to this dungeon", run: copyLink },
    { label: "Watch the replay", run: () => void go(addressOf("watch", id), { recording: begun(host().recording()) }) },
    { label: "Export the save", run: () => void download(fileName("save"), begun(host().save())) },
    { label: "Export the recording", run: () => void download(fileName("recording"), begun(host().recording())) },
    { label: "New game", run: () => void go(addressOf("play", id), { ...parcel, save: undefined }) },
  ];
}

async function play(element: HTMLElement, props: PageProps, left: AbortSignal): Promise<void> {
  const { game: id, query, parcel, store, go } = props;
  const place = new Place(id, query, store);
  const { launch } = place;
  const saved = parcel.save ? { save: parcel.save } : place.resume();
  const [game, shown, resume] = await Promise.all([parcel.definition ?? loadGame(id), screenOptions(id), saved]);
  if (left.aborted) return;
  const asked = resume ? launch : query;
  document.title = `${game.title} · Delvekit`;
  const mounted = mount(element, game, {
    ...shown,
    store: place.store,
    resume,
    seed: asked.get("seed") || undefined,
    options: { ...optionsIn(asked, game.ruleset), ...parcel.options },
    back: { label: "All games", href: "#/" },
    menu: menuFor(() => mounted.host, props),
    again: () => go(addressOf("play", id, launch), { ...parcel, save: undefined }),
  });
  left.addEventListener("abort", () => props.finish(mounted.unmount()));
  const { host } = mounted;
  await host.ready;
  place.follow(host, left);
  // Once a game has begun, its own screen tells of an error, and its menu still offers the recording.
  await host.closed.catch((error) => {
    if (!host.game) throw error;
  });
}

/** A game that fills the window. */
export function Play(props: PageProps): VNode {
  const { element, fault } = useScreen((target, left) => play(target, props, left));
  if (fault !== undefined) return <Trouble reason={fault} />;
  return (
    <main class="game">
      <div class="screen" ref={element} />
    </main>
  );
}
