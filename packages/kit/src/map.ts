import type { MapStyle } from "@delvekit/play";
import type { Kit } from "./part";

/** What all the parts add to the map. An earlier part draws over a later one. */
export function mapOf({ parts, scene }: Kit): MapStyle {
  const painters = parts.filter(({ cell }) => cell).reverse();
  const cell: MapStyle["cell"] = ({ world }, at, drawn, known) =>
    painters.reduce((under, part) => part.cell?.(scene(world), at, under, known) ?? under, drawn);
  return {
    ...(painters.length > 0 && { cell }),
    light: ({ world }) => parts.flatMap((part) => part.light?.(scene(world)) ?? [])[0],
    veil({ world }) {
      const veils = parts.flatMap((part) => part.veil?.(scene(world)) ?? []);
      return veils.length > 1 ? (at) => veils.flatMap((veil) => veil(at) ?? [])[0] : veils[0];
    },
    highlights: ({ world }) => parts.flatMap((part) => part.highlights?.(scene(world)) ?? []),
  };
}
