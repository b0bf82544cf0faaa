import { type Option, startGame } from "@delvekit/core";
import type { GameDefinition } from "@delvekit/play";
import { decodeText, MAX_FILE_BYTES } from "@delvekit/save";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { bytesOf } from "../files";
import { fieldsIn, optionsIn, spell, withMod } from "../links";
import { addressOf, loadGame, type PageProps, reasonOf } from "../site";
import { recall, remember } from "../trail";
import { FilePicker, Frame, Trouble } from "./frame";
import { Scores } from "./scores";

/** What came of a picked file. */
interface Picked<T> {
  readonly name: string;
  readonly contents: T;
}

type Layout = ReturnType<NonNullable<GameDefinition["layout"]>>;

function OptionField({
  option,
  given,
  write,
}: {
  option: Option;
  given?: string;
  write: (text: string) => void;
}): VNode {
  const { name, about, schema } = option;
  const choices =
    "options" in schema && schema.type === "picklist" ? (schema.options as unknown[]).map(spell) : undefined;
  const text = given ?? spell(option.default);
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
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input id={id} value={given ?? ""} placeholder={text} onInput={(event) => write(event.currentTarget.value)} />
      )}
    </div>
  );
}

function FileRow({
  label,
  about,
  picked,
  pick,
  clear,
}: {
  label: string;
  about: string;
  picked?: string;
  pick: (file: File) => void;
  clear: () => void;
}): VNode {
  return (
    <div class="option">
      <span role="status">{picked === undefined ? about : `Using ${picked}.`}</span>
      {picked === undefined ? (
        <FilePicker label={label} pick={pick} />
      ) : (
        <button type="button" onClick={clear}>
          Remove
        </button>
      )}
    </div>
  );
}

/** The game, and the same under the mod that this page held before a reload. */
interface Loaded {
  readonly standard: GameDefinition;
  readonly modded: GameDefinition;
}

function SetupForm({ standard, modded, game, query, parcel: held, go }: PageProps & Loaded): VNode {
  const { form } = recall();
  const [values, setValues] = useState(form?.values ?? fieldsIn(query));
  const [mod, setMod] = useState<Picked<GameDefinition> | undefined>(
    held.mod && { name: form?.mod ?? "a mod", contents: modded },
  );
  const [layout, setLayout] = useState<Picked<Layout> | undefined>(
    held.options && { name: form?.layout ?? "a layout", contents: { options: held.options, warnings: [] } },
  );
  const [fault, setFault] = useState("");
  const parcel = { mod: mod?.contents.ruleset.mod ?? undefined, options: layout?.contents.options };
  useLayoutEffect(
    () => remember({ parcel, form: { values, mod: mod?.name, layout: layout?.name } }),
    [values, mod, layout],
  );
  const { ruleset } = mod?.contents ?? standard;
  const picking = (read: (file: File) => Promise<void>) => (file: File) => {
    setFault("");
    read(file).catch((error) =>
      setFault(reasonOf(error).startsWith(file.name) ? reasonOf(error) : `${file.name}: ${reasonOf(error)}`),
    );
  };
  const pickMod = picking(async (file) => {
    const { applyMod, MAX_MOD_BYTES } = await import("@delvekit/play/mods");
    setMod({ name: file.name, contents: applyMod(standard, await bytesOf(file, MAX_MOD_BYTES), file.name) });
  });
  const pickLayout = picking(async (file) => {
    const contents = standard.layout?.(decodeText(await bytesOf(file, MAX_FILE_BYTES)));
    setLayout(contents && { name: file.name, contents });
  });
  const start = (event: Event): void => {
    event.preventDefault();
    const asked = new URLSearchParams(Object.entries(values).filter(([, text]) => text.trim() !== ""));
    try {
      // A trial start reports a wrong option here, where it can still be mended.
      startGame(ruleset, { seed: 0, options: { ...optionsIn(asked, ruleset), ...parcel.options } });
      go(addressOf("play", game, asked), parcel);
    } catch (error) {
      setFault(reasonOf(error));
    }
  };
  const listed = [...ruleset.options.values()].filter(({ about }) => about !== undefined);
  return (
    <form class="sheet" onSubmit={start}>
      <h1>{standard.title}</h1>
      <p>{standard.about}</p>
      <label class="option">
        Seed
        <input
          value={values.seed ?? ""}
          placeholder="random"
          maxLength={200}
          onInput={(event) => setValues({ ...values, seed: event.currentTarget.value })}
        />
      </label>
      {listed.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          given={values[option.name]}
          write={(text) => setValues({ ...values, [option.name]: text })}
        />
      ))}
      {standard.layout && (
        <FileRow
          label="Pick a layout"
          about="A layout file draws the floors. Its games stay off the scoreboard."
          picked={layout?.name}
          pick={pickLayout}
          clear={() => setLayout(undefined)}
        />
      )}
      {layout && layout.contents.warnings.length > 0 && <p class="warnings">{layout.contents.warnings.join("\n")}</p>}
      <FileRow
        label="Pick a mod"
        about="A JSON or YAML mod changes the rules. Its games stay off the scoreboard."
        picked={mod?.name}
        pick={pickMod}
        clear={() => setMod(undefined)}
      />
      <p class="error" role="alert">
        {fault}
      </p>
      <button type="submit" class="main">
        Play
      </button>
    </form>
  );
}

/** A game's seed, options, layout and mod, beside its scoreboard. */
export function Setup(props: PageProps): VNode {
  const [loaded, setLoaded] = useState<Loaded | string | undefined>(undefined);
  const load = async (): Promise<Loaded> => {
    const standard = await loadGame(props.game);
    return { standard, modded: await withMod(standard, props.parcel) };
  };
  useEffect(() => void load().then(setLoaded, (error) => setLoaded(reasonOf(error))), []);
  if (typeof loaded === "string") return <Trouble reason={loaded} />;
  return (
    <Frame>
      {loaded && (
        <div class="setup">
          <SetupForm {...props} {...loaded} />
          {loaded.standard.presentation.scores !== false && <Scores store={props.store} game={props.game} />}
        </div>
      )}
    </Frame>
  );
}
