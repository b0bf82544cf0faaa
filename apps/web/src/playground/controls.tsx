import { listGenerators, type OptionField } from "@delvekit/dungeon";
import { directions } from "@delvekit/grid";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOUNDS, bounded, PASSES, type Recipe } from "./recipe";

interface FieldProps {
  readonly label: string;
  readonly field: OptionField;
  readonly value: unknown;
  /** Undefined goes back to the default. */
  readonly set: (value: unknown) => void;
}

function Field({ label, field, value = field.default, set }: FieldProps): VNode {
  // Only the first value is given to a number field, so that what is being typed is never rewritten.
  const [first] = useState(value);
  const id = `field-${label.replaceAll(" ", "-")}`;
  return (
    <div class="option" title={field.about}>
      <label for={id}>{label}</label>
      {field.type === "boolean" ? (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          onChange={(event) => set(event.currentTarget.checked)}
        />
      ) : field.type === "choice" ? (
        <select id={id} value={String(value)} onChange={(event) => set(event.currentTarget.value)}>
          {field.choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          type="number"
          min={field.min}
          max={field.max}
          step={field.type === "integer" ? 1 : 0.01}
          placeholder="auto"
          defaultValue={first === undefined ? "" : String(first)}
          // A change that waited for the field to lose focus would redraw the page under the click that takes it.
          onInput={({ currentTarget }) => set(currentTarget.value === "" ? undefined : currentTarget.valueAsNumber)}
        />
      )}
    </div>
  );
}

const whole = (about: string, max: number): OptionField => ({ type: "integer", about, min: 1, max });

/** The form that sets a recipe. */
export function Controls({ recipe, change }: { recipe: Recipe; change: (changes: Partial<Recipe>) => void }): VNode {
  const generators = listGenerators();
  const chosen = generators.find(({ id }) => id === recipe.generator);
  const setOption = (name: string, value: unknown): void =>
    change({
      options: Object.fromEntries(
        Object.entries({ ...recipe.options, [name]: value }).filter(([, given]) => given !== undefined),
      ),
    });
  const setPass = (name: string, on: unknown): void => {
    // A key is laid where it can be reached from the stairs, so a lock needs them.
    const changed = [name, on ? name === "lockDoors" && "placeStairs" : name === "placeStairs" && "lockDoors"];
    change({
      passes: Object.keys(PASSES).filter((pass) => (changed.includes(pass) ? on : recipe.passes.includes(pass))),
    });
  };
  const number = (name: keyof typeof BOUNDS, label: string, about: string): VNode => (
    <Field
      label={label}
      field={{ type: "integer", about, min: BOUNDS[name][0], max: BOUNDS[name][1] }}
      value={recipe[name]}
      set={(value) => change({ [name]: bounded(name, value) })}
    />
  );
  const reroll = (): void => change({ seed: Math.random().toString(36).slice(2, 8) });
  return (
    <form class="sheet" onSubmit={(event) => event.preventDefault()}>
      <Field
        label="Generator"
        field={{ type: "choice", about: "How the level is dug", choices: generators.map(({ id }) => id), default: "" }}
        value={recipe.generator}
        set={(generator) => change({ generator: String(generator), options: {} })}
      />
      <small>{chosen?.about}</small>
      <label class="option">
        Seed
        <input value={recipe.seed} maxLength={200} onInput={(event) => change({ seed: event.currentTarget.value })} />
      </label>
      <button type="button" class="main" onClick={reroll}>
        Another seed
      </button>
      {(["width", "height"] as const).map((side) => (
        <Field
          key={side}
          label={side}
          field={whole("In cells", chosen?.largest[side] ?? 1)}
          value={recipe[side]}
          set={(size) => change({ [side]: size ?? 0 })}
        />
      ))}
      {Object.entries(chosen?.fields ?? {}).map(([name, field]) => (
        <Field
          key={`${recipe.generator}.${name}`}
          label={name}
          field={field}
          value={recipe.options[name]}
          set={(value) => setOption(name, value)}
        />
      ))}
      <h2>Passes</h2>
      {Object.entries(PASSES).map(([name, { label }]) => (
        <Field
          key={name}
          label={label}
          field={{ type: "boolean", about: `${name}()`, default: false }}
          value={recipe.passes.includes(name)}
          set={(on) => setPass(name, on)}
        />
      ))}
      <h2>Sight, light and paths</h2>
      <Field
        label="Hexes"
        field={{ type: "boolean", about: "Read the level as hexes", default: false }}
        value={recipe.hexes}
        set={(on) => change({ hexes: on === true })}
      />
      {number("radius", "Sight radius", "In cells")}
      {!recipe.hexes && (
        <>
          {number("cone", "Cone of sight", "In degrees; 360 is all round")}
          <Field
            label="Facing"
            field={{ type: "choice", about: "The middle of the cone", choices: directions(), default: "" }}
            value={recipe.facing}
            set={(facing) => change({ facing: facing as Recipe["facing"] })}
          />
          {number("lights", "Coloured lights", "How many")}
          <Field
            label="Diagonal steps"
            field={{ type: "boolean", about: "8 ways or 4", default: true }}
            value={recipe.ways === 8}
            set={(on) => change({ ways: on ? 8 : 4 })}
          />
        </>
      )}
    </form>
  );
}
