import { attachPage } from "@delvekit/browser";
import { createViewer, type Session, type Viewer } from "@delvekit/play";
import { decodeRecording, type FileContents, openReplay } from "@delvekit/save";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { screenOptions } from "../screen-options";
import { loadGame, type PageProps, reasonOf } from "../site";
import { Trouble } from "./frame";
import { useScreen } from "./use-screen";

/** Milliseconds a step at normal speed, for a game in turns. */
const TURN_MS = 180;
const SPEEDS = [1, 2, 4, 16];

function Scrubber({ viewer, changed }: { viewer: Viewer; changed: () => void }): VNode {
  const [position, setPosition] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [fault, setFault] = useState("");
  const seek = (step: number): void => {
    try {
      viewer.seek(step);
      setFault("");
    } catch (error) {
      setFault(reasonOf(error));
      setPlaying(false);
    }
    if (viewer.position === viewer.length) setPlaying(false);
    setPosition(viewer.position);
    changed();
  };
  useEffect(() => {
    const timer = playing ? setInterval(() => seek(viewer.position + speed), viewer.tickMs ?? TURN_MS) : undefined;
    return () => clearInterval(timer);
  }, [playing, speed]);
  const toggle = (): void => {
    if (viewer.position === viewer.length) seek(0);
    setPlaying(!playing);
  };
  return (
    <div class="scrubber">
      <button type="button" class="main" onClick={toggle}>
        {playing ? "Pause" : "Play"}
      </button>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={viewer.length}
        value={position}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span>
        {position} / {viewer.length}
      </span>
      <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
      <p class="error" role="alert">
        {fault}
      </p>
    </div>
  );
}

/** Replays a recording against its checkpoints, and says how it ends. */
async function verdictOn(game: string, recording: FileContents): Promise<string> {
  const replay = openReplay((await loadGame(game)).ruleset, decodeRecording(recording));
  const { ok, message } = replay.verify();
  if (!ok) throw new Error(message);
  replay.seek(replay.length);
  return `The replay is faithful, and ends on hash ${replay.game.hash()}.`;
}

/** A recording, with a scrubber. */
export function Watch({ game, parcel: { recording } }: PageProps): VNode {
  const [viewer, setViewer] = useState<Viewer | undefined>(undefined);
  const listeners = useRef(new Set<() => void>()).current;
  const { element, fault } = useScreen(async (target, left) => {
    if (recording === undefined) throw new Error("A recording is not kept in the address. Open its file again.");
    const [definition, shown] = await Promise.all([loadGame(game), screenOptions(game)]);
    if (left.aborted) return;
    const opened = createViewer(definition, recording);
    const session: Session = {
      view: (room) => opened.view(room),
      send: async () => {},
      subscribe(changed: () => void): () => void {
        listeners.add(changed);
        return () => listeners.delete(changed);
      },
    };
    document.title = `${definition.title} replay · Delvekit`;
    const menu = [{ label: "Verify the recording", run: () => verdictOn(game, recording) }];
    const { detach } = attachPage(target, session, {
      ...shown,
      watching: true,
      menu,
      back: { label: "All games", href: "#/" },
    });
    left.addEventListener("abort", detach);
    setViewer(opened);
  });
  const changed = (): void => {
    for (const listener of listeners) listener();
  };
  if (fault !== undefined) return <Trouble reason={fault} />;
  return (
    <main class="game">
      <div class="screen" ref={element} />
      {viewer && <Scrubber viewer={viewer} changed={changed} />}
    </main>
  );
}
