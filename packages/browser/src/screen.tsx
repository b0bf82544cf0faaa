import type { Session, Signal, View } from "@delvekit/play";
import { SCREEN_WORDS } from "@delvekit/play";
import type { VNode } from "preact";
import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useArt } from "./art/use-art";
import { inkOf } from "./colors";
import { Shared, useWords } from "./context";
import { takeFrame } from "./frame";
import { useChanges, useExtent, useFocus, useKeys } from "./hooks";
import { Overview } from "./map/overview";
import { Stage } from "./map/stage";
import type { Display, MenuAction, ScreenOptions } from "./options";
import { Bar, Menu, Sheet } from "./parts/bar";
import { AllCommands, Commands } from "./parts/commands";
import { About, DialogCard, isInline } from "./parts/dialog";
import { Headline, Log } from "./parts/log";
import { Panels } from "./parts/panels";
import { useSound } from "./sound/use-sound";

const TOAST_MS = 5000;

/** What is shown of an error. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** With panels on the left and the log on the right, or the reverse, the map takes the middle half. */
function layoutOf({ log, panels }: View): string {
  if (log.side === "top" || log.side === "bottom") return "log-under";
  return `log-${log.side}${panels.some(({ side }) => side === (log.side === "left" ? "right" : "left")) ? " quarters" : ""}`;
}

function Farewell({ fault, options: { again, back } }: { fault?: string; options: ScreenOptions }): VNode {
  const say = useWords();
  return (
    <div class="dialog box" role="dialog" aria-labelledby="farewell" tabIndex={-1}>
      <div class="content">
        <h2 id="farewell">{say(fault === undefined ? "farewell" : "stopped")}</h2>
        <p class={fault === undefined ? "lines" : "error"}>{fault ?? say("left")}</p>
        <div class="buttons">
          {back && (
            <a class="button choice" href={back.href}>
              {back.label}
            </a>
          )}
          {again && (
            <button type="button" class="choice main" onClick={again}>
              {say("again")}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

interface ScreenProps {
  readonly session: Session;
  readonly options: ScreenOptions;
  /** Why the game cannot go on. */
  readonly fault?: string;
}

/** The whole picture of a session. */
export function Screen({ session, options, fault }: ScreenProps): VNode {
  const { fullPage = false, watching = false } = options;
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const room = useRef({ width: 1, height: 1 });
  const [chosen, setChosen] = useState<Display>(options.display ?? {});
  const [sheet, setSheet] = useState<"menu" | "commands" | undefined>(undefined);
  const [sought, setSought] = useState<readonly string[]>([]);
  const [toast, setToast] = useState<{ text?: string }>({});
  const changes = useChanges(session);
  const extent = useExtent(stage);
  const { art, loaded } = useArt(options);
  const frame = useMemo(() => takeFrame(session, extent, chosen, room, art), [session, changes, extent, chosen, art]);
  const { view, display, framing, cell, overview } = frame;
  const { style, accent } = view.game.theme;
  const over = !watching && (view.closed || fault !== undefined);
  const dialog = over ? null : view.dialog;

  const complain = (error: unknown): void => setToast({ text: reasonOf(error) });
  const send = useCallback(
    async (signal: Signal): Promise<void> => (watching ? undefined : session.send(signal).catch(complain)),
    [session, watching],
  );
  const shared = useMemo(
    () => ({ send, art, loaded, style, tiles: display.tiles, words: view.words }),
    [send, art, loaded, style, display.tiles, view.words],
  );
  const mute = useSound(view, options.sounds, art.report);
  useKeys(root, view, send, watching ? "none" : fullPage ? "page" : "focus");
  useFocus(root, view, sheet !== undefined, fullPage && !watching);
  useEffect(() => {
    const timer = setTimeout(() => toast.text && setToast({}), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  const change = (changed: Display): void => {
    setChosen({ ...chosen, ...changed });
    options.onDisplay?.({ ...chosen, ...changed });
  };
  const closeSheet = (): void => setSheet(undefined);
  const picked = (label: string): void => {
    closeSheet();
    setSought([...new Set([label, ...sought])]);
  };
  const showMenu = (): void => {
    if (view.ticking) void send({ type: "pause" });
    setSheet("menu");
  };
  const run = (action: MenuAction): void => {
    closeSheet();
    new Promise<string | undefined>((resolve) => resolve(action.run())).then((text) => setToast({ text }), complain);
  };
  // A button that was clicked gives the focus back, so that Enter and Space go on reaching the game.
  const clicked = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button, summary, [role=log]");
    if (event.detail > 0 && button && !button.closest("dialog, form") && button.matches(":focus"))
      root.current?.focus({ preventScroll: true });
  };

  const inline = dialog !== null && isInline(dialog) && view.map !== null;
  const covered = over || (dialog !== null && !inline);
  const bare = view.map === null || (covered && dialog?.style === "page");
  return (
    <Shared.Provider value={shared}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: it only moves the focus after a click */}
      <div
        class={`screen ${style} ${layoutOf(view)} ${display.tiles ? "tiles" : "glyphs"}${watching ? " watching" : ""}${fullPage ? "" : " embedded"}`}
        style={{ "--accent": inkOf(accent, style) }}
        ref={root}
        role="application"
        aria-label={view.game.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the game takes keys
        tabIndex={0}
        data-steps={view.steps}
        onClick={clicked}
      >
        <Bar mute={mute} view={view} options={options} display={display} change={change} showMenu={showMenu} />
        <div class="notice" role="alert">
          {view.notice}
        </div>
        <div class="body">
          <div class={bare ? "table bare" : "table"}>
            <Panels panels={view.panels} side="left" />
            <Panels panels={view.panels} side="right" />
            <div class="centre">
              {view.log.side === "top" && <Headline log={view.log} prompt={inline ? dialog.lines[0] : undefined} />}
              <Panels panels={view.panels} side="top" />
              <div class={view.map?.light ? "stage lit" : "stage"} ref={stage}>
                {view.map && extent.width > 0 && <Stage view={view} map={view.map} framing={framing} cell={cell} />}
                {overview && <Overview map={overview} frame={frame} />}
                {dialog && <About view={view} />}
              </div>
              <Panels panels={view.panels} side="bottom" />
            </div>
            <div class="dock">
              <Log log={view.log} />
              {!watching && (
                <div class="controls">
                  {inline ? (
                    <DialogCard key={dialog.id} view={view} dialog={dialog} />
                  ) : (
                    <Commands view={view} sought={sought} showAll={() => setSheet("commands")} />
                  )}
                </div>
              )}
            </div>
          </div>
          {covered && (
            <div class={bare ? "cover bare" : "cover"}>
              {dialog ? (
                <DialogCard
                  key={dialog.id}
                  view={view}
                  dialog={inline || view.map ? dialog : { ...dialog, style: "page" }}
                />
              ) : (
                <Farewell fault={fault} options={options} />
              )}
              {!view.map && view.log.current > 0 && <Headline log={view.log} />}
            </div>
          )}
        </div>
        <div class="toast" role="status">
          {toast.text}
        </div>
        {sheet && (
          <Sheet title={SCREEN_WORDS[sheet === "menu" ? "menu" : "allCommands"](view)} close={closeSheet}>
            {sheet === "menu" ? (
              <Menu mute={mute} view={view} options={options} display={display} change={change} run={run} />
            ) : (
              <AllCommands view={view} done={picked} />
            )}
          </Sheet>
        )}
      </div>
    </Shared.Provider>
  );
}
