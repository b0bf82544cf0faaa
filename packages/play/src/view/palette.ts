import type { CellView, Look } from "./view";

/** A veil's density is rounded up to this many steps, so that a cloud needs few entries. */
const DENSITIES = 8;

/** Gives equal cells one index. Most looks are shared objects, which need to be spelled out only once. */
export class Palette {
  readonly cells: CellView[] = [];
  private readonly byObject = new Map<Look, number>();
  private readonly byText = new Map<string, number>();
  private readonly byLayers = new Map<number | string, number>();

  private number(look: Look | undefined): number {
    if (!look) return 0;
    let number = this.byObject.get(look);
    if (number === undefined) {
      const text = JSON.stringify(look);
      number = this.byText.get(text) ?? this.byText.size + 1;
      this.byText.set(text, number);
      this.byObject.set(look, number);
    }
    return number;
  }

  indexOf({ ground, thing, part, veil, restyled, remembered }: CellView): number {
    const density = veil ? Math.min(1, Math.ceil(veil.density * DENSITIES) / DENSITIES) : 0;
    let layers: number | string = (this.number(thing) * 2 ** 20 + this.number(ground)) * 2 + (remembered ? 1 : 0);
    if (part) layers = `${layers} part ${part.x} ${part.y} ${part.size}`;
    if (veil) layers = `${layers} veil ${this.number(veil.look)} ${density} ${!veil.glows}`;
    if (restyled) layers = `${layers} restyled ${restyled.glyph} ${restyled.color}`;
    let index = this.byLayers.get(layers);
    if (index === undefined) {
      index = this.cells.length;
      this.cells.push({
        ...(ground && { ground }),
        ...(thing && { thing }),
        ...(thing && part && { part }),
        ...(veil && { veil: { ...veil, density } }),
        ...(restyled && { restyled }),
        ...(remembered && { remembered }),
      });
      this.byLayers.set(layers, index);
    }
    return index;
  }
}
