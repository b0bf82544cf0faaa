import { useEffect, useMemo, useState } from "preact/hooks";
import type { ScreenOptions } from "../options";
import { Art } from "./art";

/** A page's art, and whether all of it has come. */
export function useArt({ sprites, sheets, onProblem }: ScreenOptions): { art: Art; loaded: boolean } {
  const warn = (message: string): void => console.warn(`Delvekit: ${message}`);
  const art = useMemo(() => new Art(sprites ?? {}, sheets ?? [], onProblem ?? warn), [sprites, sheets]);
  const [, setCome] = useState<Art | undefined>(undefined);
  const { loading } = art;
  useEffect(() => void loading?.then(() => setCome(art)), [art]);
  return { art, loaded: !loading };
}
