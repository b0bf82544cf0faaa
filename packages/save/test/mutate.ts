import { reseal } from "./support";

/** What disks, editors and transfers do to a file. */
export function damage(text, rng) {
  const bytes = Buffer.from(text);
  const at = rng.below(bytes.length);
  const end = Math.min(bytes.length, at + 1 + rng.below(40));
  const splice = (middle, from) => Buffer.concat([bytes.subarray(0, at), Buffer.from(middle), bytes.subarray(from)]);
  return rng.pick([
    () => bytes.subarray(0, at),
    () => splice([bytes[at] ^ (1 << rng.below(8))], at + 1),
    () => splice([], end),
    () => splice(bytes.subarray(at, end), at),
    () => bytes.fill(0, at, end),
    () => splice(rng.pick([" ", "\r", "\n", "\ufeff", "é"]), at),
  ])();
}

const ODD = [null, true, false, -1, 0, 1, 2, 0.5, 300, 1e9, "", "x", [], {}, [0, 0, 0, 0], { x: 1, y: 1 }];

/** Every place in a tree, grouped so that a long list of like things counts once. */
function spotsOf(node, path = [], groups = new Map()) {
  for (const key of Object(node) === node ? Object.keys(node) : []) {
    const group = [...path, key].join(".").replace(/\d+/g, "");
    groups.set(group, [...(groups.get(group) ?? []), [...path, key]]);
    spotsOf(node[key], [...path, key], groups);
  }
  return groups;
}

/** Makes hand edits of one file's body, each with its checksum mended, so that only the checks behind it are left. */
export function forger(text) {
  const line = text.split("\n")[1];
  const groups = [...spotsOf(JSON.parse(line)).values()];
  return (rng) => {
    const body = JSON.parse(line);
    const find = (path) => path.reduce((node, key) => node[key], body);
    const group = rng.pick(groups);
    const path = rng.pick(group);
    const [holder, key, old] = [find(path.slice(0, -1)), path.at(-1), find(path)];
    const value = rng.pick([
      () => rng.pick(ODD),
      () => rng.pick(ODD),
      () => find(rng.pick(group)),
      () => (typeof old === "number" ? old + rng.pick([-1, 1]) : old?.slice?.(1)),
      () => undefined,
    ])();
    if (value === undefined && Array.isArray(holder)) holder.splice(Number(key), 1);
    else holder[key] = value;
    return { edit: `${path.join(".")} = ${JSON.stringify(value)}`, text: reseal(text, JSON.stringify(body)) };
  };
}
