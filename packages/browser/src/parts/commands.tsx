import type { CommandView, View } from "@delvekit/play";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useScreen, useWords } from "../context";
import { usesCtrl } from "../keys";
import { type Arrow, Pad } from "./pad";
import { KeyCap } from "./picture";

/** So few commands besides the pads all get a button, whether or not they are primary. */
const FEW = 4;
const MOST_BUTTONS = 8;
const MOST_SOUGHT = 3;
const MOST_PADS = 2;

function plainOf(commands: readonly CommandView[]): CommandView[] {
  return commands.filter(({ direction, terminalOnly }) => !direction && !terminalOnly);
}

/** The primary commands that get a button. Of too many, those that the player last had to look for are among them. */
function buttonsOf(plain: readonly CommandView[], sought: readonly string[]): readonly CommandView[] {
  if (plain.length <= FEW) return plain;
  const all = plain.filter(({ primary }) => primary);
  const wanted = sought.flatMap(
    (name) => all.slice(MOST_BUTTONS - MOST_SOUGHT).find(({ label }) => label === name) ?? [],
  );
  const kept = [...new Set([...wanted.slice(0, MOST_SOUGHT), ...all])].slice(0, MOST_BUTTONS);
  return all.filter((command) => kept.includes(command));
}

function padsOf(commands: readonly CommandView[]): CommandView[][] {
  const pads = new Map<string, CommandView[]>();
  for (const command of commands.filter(({ direction }) => direction)) {
    const pad = pads.get(command.label) ?? [];
    if (!pad.some(({ direction }) => direction === command.direction)) pads.set(command.label, [...pad, command]);
  }
  return [...pads.values()];
}

function arrowsOf(pad: readonly CommandView[], run: (command: CommandView) => void): Arrow[] {
  return pad.map((command) => ({
    direction: command.direction as string,
    key: command.keys.find((key) => key.length <= 2) ?? command.keys[0],
    press: () => run(command),
  }));
}

function CommandButton({ command, run }: { command: CommandView; run: (command: CommandView) => void }): VNode {
  return (
    <button type="button" class="command" onClick={() => run(command)}>
      {command.keys[0] !== undefined && <KeyCap name={command.keys[0]} />}
      <span>{command.label}</span>
    </button>
  );
}

/** What has been typed and is not yet a command: part of a word, or a repeat count. */
export function Typing({ view }: { view: View }): VNode | null {
  const say = useWords();
  if (!view.typing && !view.count) return null;
  return (
    <div class="typing" role="status">
      {view.typing || say("count", view)}
      {view.typing && <KeyCap name="Enter" />}
    </div>
  );
}

interface CommandsProps {
  readonly view: View;
  /** The labels of the commands that were picked from the whole list, the latest first. */
  readonly sought: readonly string[];
  readonly showAll: () => void;
}

/** The pads and buttons that are always on screen, and the way to the rest. */
export function Commands({ view, sought, showAll }: CommandsProps): VNode {
  const say = useWords();
  const { send } = useScreen();
  const run = ({ id }: CommandView): void => void send({ type: "command", id });
  const allPads = padsOf(view.commands);
  const primaryPads = allPads.filter((pad, i) => i === 0 || pad[0]?.primary).slice(0, MOST_PADS);
  const plain = plainOf(view.commands);
  const buttons = buttonsOf(plain, sought);
  return (
    <div class={`commands pads-${primaryPads.length}`}>
      <div class="buttons">
        <Typing view={view} />
        {buttons.map((command) => (
          <CommandButton key={command.id} command={command} run={run} />
        ))}
        {(buttons.length < plain.length || primaryPads.length < allPads.length) && (
          <button type="button" class="command more" aria-haspopup="dialog" onClick={showAll}>
            <span>{say("allCommands")}</span>
          </button>
        )}
      </div>
      {primaryPads.map((pad) => {
        const label = pad[0]?.label as string;
        return (
          <Pad key={label} label={label} arrows={arrowsOf(pad, run)} repeat={view.ticking ? "realTime" : "turns"} />
        );
      })}
    </div>
  );
}

/** Every command that there is just now. `done` is called once one has been picked. */
export function AllCommands({ view, done }: { view: View; done?: (label: string) => void }): VNode {
  const say = useWords();
  const { send } = useScreen();
  const times = useRef<HTMLInputElement>(null);
  const run = ({ id, label }: CommandView): void => {
    for (const key of times.current?.value.match(/\d/g) ?? []) void send({ type: "key", key });
    done?.(label);
    void send({ type: "command", id });
  };
  return (
    <>
      <div class="command-list">
        {plainOf(view.commands).map((command) => (
          <CommandButton key={command.id} command={command} run={run} />
        ))}
      </div>
      <div class="pads">
        {padsOf(view.commands).map((pad) => (
          <Pad key={pad[0]?.label} label={pad[0]?.label as string} arrows={arrowsOf(pad, run)} />
        ))}
      </div>
      {view.count === 0 && (
        <label class="setting times">
          {say("times")} <input type="number" min={1} max={999} placeholder="1" ref={times} />
        </label>
      )}
      {usesCtrl(view) && <p class="small keyed">{say("ctrlKeys")}</p>}
    </>
  );
}
