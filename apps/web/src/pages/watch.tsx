import { attachPage } from "@delvekit/browser";
import { createPlayback, createViewer, type Playback, recordingOfRun } from "@delvekit/play";
import { decodeRecording, type FileContents, openReplay } from "@delvekit/save";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { screenOptions } from "../screen-options";
import { loadGame, type PageProps } from "../site";
import { recall, rememberSoon } from "../trail";
import { Trouble } from "./frame";
import { useScreen } from "./use-screen";

const SPEEDS = [1, 2, 4, 16];
const SEEKING = /^(ArrowLeft|ArrowRight|Page\w+|Home|End|\d)$/;

function Scrubber({ playback }: { playback: Playback }): VNode {
  const [, redraw] = useState({});
  useLayoutEffect(() => playback.subscribe(() => redraw({})), []);
  const main = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => main.current?.focus(), []);
  const seek = ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (SEEKING.test(key) && !altKey && !ctrlKey && !metaKey) void playback.send({ type: "key", key });
  };
  const { position, length, playing, speed, fault } = playback;
  return (
    <div class="scrubber">
      <button
        type="button"
        class="main"
        ref={main}
        onKeyDown={seek}
        onClick={() => (playing ? playback.pause() : playback.play())}
      >
        {playing ? "Pause" : "Play"}
      </button>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length}
        value={position}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span>
        {position} / {length}
      </span>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
      >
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

/** A recording from a file, a game in progress or the store, with a scrubber. */
export function Watch({ game, query, parcel, store }: PageProps): VNode {
  const [playback, setPlayback] = useState<Playback | undefined>(undefined);
  const { element, fault } = useScreen(async (target, left) => {
    const slot = query.get("slot");
    const [definition, shown] = await Promise.all([loadGame(game), screenOptions(game)]);
    const recording = slot === null ? parcel.recording : await recordingOfRun(store, game, slot);
    if (recording === undefined) throw new Error("A recording is not kept in the address. Open its file again.");
    if (left.aborted) return;
    const opened = createPlayback(createViewer(definition, recording), { paused: true, bare: true });
    opened.seek(recall().step ?? 0);
    const stopNoting = opened.subscribe(() => rememberSoon({ step: opened.position }));
    document.title = `${definition.title} replay · Delvekit`;
    const menu = [{ label: "Verify the recording", run: () => verdictOn(game, recording) }];
    const back = { label: "All games", href: "#/games" };
    const { detach } = attachPage(target, opened, { ...shown, watching: true, menu, back });
    left.addEventListener("abort", () => {
      stopNoting();
      opened.pause();
      detach();
    });
    setPlayback(opened);
  });
  if (fault !== undefined) return <Trouble reason={fault} />;
  return (
    <main class="game">
      <div class="screen" ref={element} />
      {playback && <Scrubber playback={playback} />}
    </main>
  );
}
