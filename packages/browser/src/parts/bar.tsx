import type { View } from "@delvekit/play";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../context";
import type { Display, MenuAction, ScreenOptions } from "../options";
import type { Mute } from "../sound/use-sound";
import { Sign } from "./picture";

const MOST_ZOOM = 4;

interface SoundProps {
  readonly mute: Mute;
  readonly options: ScreenOptions;
}

function MuteButton({ mute: { muted, toggle }, options }: SoundProps): VNode | null {
  const say = useWords();
  if (options.sounds === false) return null;
  return (
    <button type="button" class="mute" aria-label={say("mute")} aria-pressed={muted} onClick={toggle}>
      <Sign name={muted ? "muted" : "sound"} />
    </button>
  );
}

interface DisplayProps {
  readonly display: Required<Display>;
  readonly change: (display: Display) => void;
}

function Zoom({ display: { zoom }, change }: DisplayProps): VNode {
  const say = useWords();
  const by = (steps: number): void => change({ zoom: Math.max(-MOST_ZOOM, Math.min(MOST_ZOOM, zoom + steps)) });
  return (
    <div class="joined zoom">
      <button type="button" aria-label={say("zoomOut")} onClick={() => by(-1)}>
        <Sign name="minus" />
      </button>
      <button type="button" aria-label={say("zoomIn")} onClick={() => by(1)}>
        <Sign name="plus" />
      </button>
    </div>
  );
}

/** The title and seed, the choice of tiles or glyphs, and the way to the menu. */
export function Bar(props: DisplayProps & SoundProps & { view: View; showMenu: () => void }): VNode {
  const say = useWords();
  const { view, options, display, change, showMenu } = props;
  const Title = options.fullPage ? "h1" : "h2";
  return (
    <div class="bar">
      {options.back && (
        <a class="button" href={options.back.href} aria-label={options.back.label}>
          <Sign name="back" />
        </a>
      )}
      <Title>{view.game.title}</Title>
      <span class="seed">{view.seed !== null && say("seed", view)}</span>
      <div class="joined">
        {[true, false].map((tiles) => (
          <button type="button" key={tiles} aria-pressed={display.tiles === tiles} onClick={() => change({ tiles })}>
            {say(tiles ? "tiles" : "glyphs")}
          </button>
        ))}
      </div>
      <Zoom display={display} change={change} />
      <MuteButton {...props} />
      <button type="button" aria-label={say("menu")} aria-haspopup="dialog" onClick={showMenu}>
        <Sign name="menu" />
      </button>
    </div>
  );
}

/** The page's own actions, and what the bar has no room for on a phone. */
export function Menu(props: DisplayProps & SoundProps & { view: View; run: (action: MenuAction) => void }): VNode {
  const say = useWords();
  const { view, options, display, change, run } = props;
  return (
    <div class="menu">
      {options.menu?.map((action) => (
        <button type="button" key={action.label} onClick={() => run(action)}>
          {action.label}
        </button>
      ))}
      <div class="setting">
        {say("mapSize")} <Zoom display={display} change={change} />
      </div>
      {options.sounds !== false && (
        <div class="setting">
          {say("sound")} <MuteButton {...props} />
        </div>
      )}
      {view.seed !== null && <p class="small">{say("seed", view)}</p>}
      {options.credit && <p class="small">{options.credit}</p>}
    </div>
  );
}

/** A modal window of the screen's own, apart from the game's dialogs. */
export function Sheet({
  title,
  close,
  children,
}: {
  title: string;
  close: () => void;
  children: ComponentChildren;
}): VNode {
  const say = useWords();
  const sheet = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => sheet.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself
    <dialog
      class="sheet"
      ref={sheet}
      aria-label={title}
      onClose={close}
      onClick={(event) => event.target === sheet.current && close()}
    >
      <div>
        <div class="top">
          <h2>{title}</h2>
          <button type="button" aria-label={say("close")} onClick={close}>
            <Sign name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
