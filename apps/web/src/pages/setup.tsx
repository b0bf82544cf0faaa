import { reasonOf, startGame } from "@delvekit/core";
import type { GameDefinition } from "@delvekit/play";
import { decodeText, MAX_FILE_BYTES } from "@delvekit/save";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { bytesOf } from "../files";
import { fieldsIn, optionsIn, spell, withMod } from "../links";
import { addressOf, loadGame, type PageProps } from "../site";
import { recall, remember, rememberSoon } from "../trail";
import { FileRow, OptionField } from "./fields";
import { Fault, Frame, Trouble } from "./frame";
import { Scores } from "./scores";

/** What came of a picked file. */
interface Picked<T> {
  readonly name: string;
  readonly contents: T;
}

type Layout = ReturnType<NonNullable<GameDefinition["layout"]>>;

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
  const mark = { parcel, form: { values, mod: mod?.name, layout: layout?.name } };
  useLayoutEffect(() => remember(mark), [mod, layout]);
  useLayoutEffect(() => rememberSoon(mark), [values]);
  const { ruleset } = mod?.contents ?? standard;
  const listed = [...ruleset.options.values()].filter(({ about }) => about !== undefined);
  // What a mod sets is filled in, so that the game's opening does not ask for it again.
  const preset = listed.filter(({ name }) => Object.hasOwn(parcel.mod?.options ?? {}, name));
  const filled = { ...Object.fromEntries(preset.map((option) => [option.name, spell(option.default)])), ...values };
  const pickMod = async (file: File): Promise<void> => {
    const { applyMod, MAX_MOD_BYTES } = await import("@delvekit/play/mods");
    setMod({ name: file.name, contents: applyMod(standard, await bytesOf(file, MAX_MOD_BYTES), file.name) });
  };
  const pickLayout = async (file: File): Promise<void> => {
    const contents = standard.layout?.(decodeText(await bytesOf(file, MAX_FILE_BYTES)));
    setLayout(contents && { name: file.name, contents });
  };
  const start = (event: Event): void => {
    event.preventDefault();
    const trimmed = Object.entries(filled).map(([name, text]) => [name, text.trim()]);
    const asked = new URLSearchParams(trimmed.filter(([, text]) => text !== ""));
    try {
      // A trial start reports a wrong option here, where it can still be mended.
      startGame(ruleset, { seed: 0, options: { ...optionsIn(asked, ruleset), ...parcel.options } });
      go(addressOf("play", game, asked), parcel);
    } catch (error) {
      setFault(reasonOf(error));
    }
  };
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
          autocapitalize="off"
          spellcheck={false}
          enterKeyHint="go"
          onInput={(event) => setValues({ ...values, seed: event.currentTarget.value })}
        />
      </label>
      {listed.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          ruleset={ruleset}
          given={filled[option.name]}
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
      <Fault text={fault} />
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
