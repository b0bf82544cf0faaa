import type { Option, Ruleset } from "@delvekit/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { choicesOf, chosenBy, spell } from "../links";
import { faultIn } from "../site";
import { Fault, FilePicker } from "./frame";

interface OptionProps {
  readonly option: Option;
  readonly ruleset: Ruleset;
  readonly given?: string;
  readonly write: (text: string) => void;
}

/** One of a game's options, as a box to tick, a list or a line of text. */
export function OptionField({ option, ruleset, given, write }: OptionProps): VNode {
  const { name, about, schema } = option;
  const choices = choicesOf(option, ruleset);
  // A row, such as a race, is what an opening asks for when it is not set.
  const mayAsk = "table" in schema;
  const text = chosenBy(given ?? (mayAsk ? "" : spell(option.default)), choices);
  const id = `option-${name}`;
  return (
    <div class="option">
      <label for={id}>
        <code>{name}</code> {about}
      </label>
      {typeof option.default === "boolean" ? (
        <input
          id={id}
          type="checkbox"
          checked={text === "true"}
          onChange={(event) => write(String(event.currentTarget.checked))}
        />
      ) : choices ? (
        <select id={id} value={text} onChange={(event) => write(event.currentTarget.value)}>
          {[...new Set([...(mayAsk ? [""] : []), ...choices, text])].map((choice) => (
            <option key={choice} value={choice}>
              {choice || "not set"}
            </option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          value={given ?? ""}
          placeholder={spell(option.default)}
          onInput={(event) => write(event.currentTarget.value)}
        />
      )}
    </div>
  );
}

interface FileProps {
  readonly label: string;
  readonly about: string;
  /** The name of the file in use. */
  readonly picked?: string;
  readonly pick: (file: File) => Promise<void>;
  readonly clear: () => void;
}

/** A file that a game can start with, and under it whatever is wrong with the one picked. */
export function FileRow({ label, about, picked, pick, clear }: FileProps): VNode {
  const [fault, setFault] = useState("");
  const read = (file: File): void => {
    setFault("");
    pick(file).catch((error) => setFault(faultIn(file, error)));
  };
  return (
    <div>
      <div class="option">
        <span role="status">{picked === undefined ? about : `Using ${picked}.`}</span>
        {picked === undefined ? (
          <FilePicker label={label} pick={read} />
        ) : (
          <button type="button" onClick={clear}>
            Remove
          </button>
        )}
      </div>
      <Fault text={fault} />
    </div>
  );
}
