import type { VNode } from "preact";
import type { Mind, Scene, Thing } from "../protocol";
import { Lines } from "./lines";
import { Fields, Glyph, Part, ThingLink, Words } from "./words";

function MindPart({ mind: { state, sees, decided } }: { mind: Mind }): VNode {
  return (
    <Part title="Mind">
      <p>
        <Words text={state} /> {sees?.length === 0 && "It sees nobody."}
      </p>
      <ul class="plain">
        {sees?.map(({ thing, says }) => (
          <li key={thing.entity}>
            <span class="dim">In view:</span> <ThingLink thing={thing} /> {says}
          </li>
        ))}
      </ul>
      <p class="dim">{decided ? `Its last choice, in turn ${decided.turn}:` : "It has made no choice lately."}</p>
      {decided && <Lines lines={decided.lines} focus={decided.lines[0]?.about[0]} />}
    </Part>
  );
}

function About({ thing }: { thing: Thing }): VNode {
  const { mind, stats, traits, components, row } = thing;
  const sums = stats.map(({ name, total, sum }) => ({ name, text: [`${total} ${sum}`] }));
  const borne = traits.map(({ name, from, hooks }) => ({
    name,
    text: ["from ", ...from, hooks.length > 0 ? `; hooks ${hooks.join(", ")}` : ""],
  }));
  return (
    <>
      <h3>
        <Glyph {...thing} />
        {thing.name}{" "}
        <small>
          #{thing.entity} {thing.key}
        </small>
      </h3>
      <p class="dim">
        <Words text={thing.where} />
      </p>
      {mind && <MindPart key="mind" mind={mind} />}
      <Part key="components" title="Components" count={components.length}>
        <Fields fields={components} />
      </Part>
      <Part key="stats" title="Stats" count={stats.length}>
        <Fields fields={sums} />
      </Part>
      <Part key="traits" title="Traits" count={traits.length}>
        <Fields fields={borne} />
      </Part>
      <Part key="row" title="Row" count={row.length} shut>
        <Fields fields={row} />
      </Part>
    </>
  );
}

/** The selected thing, and what else is in its cell. */
export function ThingTab({ scene: { cell, thing } }: { scene: Scene }): VNode {
  const others = cell.things.filter(({ entity }) => entity !== thing?.entity);
  return (
    <>
      {thing ? <About thing={thing} /> : <p>Nothing is here. Click a thing on the map.</p>}
      <Part key="cell" title={`Cell (${cell.x}, ${cell.y})`}>
        <ul class="plain">
          {others.map((other) => (
            <li key={other.entity}>
              <ThingLink thing={other} />
            </li>
          ))}
          <li>{cell.terrain}</li>
        </ul>
      </Part>
    </>
  );
}

/** Everything on the level by table, and the rules' own state. */
export function LevelTab({ scene: { things, slices } }: { scene: Scene }): VNode {
  const groups = [...new Set(things.map(({ group }) => group))];
  return (
    <>
      {groups.map((group) => {
        const members = things.filter((thing) => thing.group === group);
        return (
          <Part key={group} title={group} count={members.length}>
            <ul class="plain columns">
              {members.map((thing) => (
                <li key={thing.entity}>
                  <ThingLink thing={thing} />{" "}
                  <small>
                    ({thing.x}, {thing.y})
                  </small>
                </li>
              ))}
            </ul>
          </Part>
        );
      })}
      <Part title="Slices" count={slices.length}>
        <Fields fields={slices} />
      </Part>
    </>
  );
}
