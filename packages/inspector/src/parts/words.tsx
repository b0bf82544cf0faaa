import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Field, Named, Text } from "../protocol";

/** Selects an entity. */
export const Select = createContext<(entity: number) => void>(() => {});

export function Glyph({ glyph, color }: Pick<Named, "glyph" | "color">): VNode {
  // Drawn by the style sheet, since it is a picture: its colour is the game's, however hard to read.
  return <span class="glyph" style={{ color }} data-glyph={glyph} aria-hidden="true" />;
}

export function ThingLink({ thing }: { thing: Pick<Named, "entity" | "name"> & Partial<Named> }): VNode {
  const select = useContext(Select);
  const { entity, name, glyph, color = "" } = thing;
  return (
    <button type="button" class="link" onClick={() => select(entity)}>
      {glyph && <Glyph glyph={glyph} color={color} />}
      {name}
      <small> #{entity}</small>
    </button>
  );
}

export function Words({ text }: { text: Text }): VNode {
  return <>{text.map((part) => (typeof part === "string" ? part : <ThingLink thing={part} />))}</>;
}

export function Fields({ fields }: { fields: readonly Field[] }): VNode {
  return (
    <dl>
      {fields.map(({ name, text }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Words text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface PartProps {
  readonly title: string;
  /** How many things it lists. With none it is left out. */
  readonly count?: number;
  readonly shut?: boolean;
  readonly children: ComponentChildren;
}

/** A part of a tab that folds away. */
export function Part({ title, count, shut, children }: PartProps): VNode | null {
  if (count === 0) return null;
  return (
    <details class="part" open={!shut}>
      <summary>
        {title} <small>{count}</small>
      </summary>
      {children}
    </details>
  );
}

interface PickProps<T> {
  readonly label: string;
  readonly options: readonly (readonly [T, string, hint?: string])[];
  readonly value: T;
  pick(value: T): void;
}

/** A row of buttons, one of which is down. */
export function Picker<T extends string>({ label, options, value, pick }: PickProps<T>): VNode {
  return (
    <fieldset class="picker" aria-label={label}>
      {options.map(([id, name, hint]) => (
        <button type="button" key={id} title={hint} aria-pressed={id === value} onClick={() => pick(id)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
