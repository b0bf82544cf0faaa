export { buildLevel, type DrawnLevel, type DrawnThing, type LegendOptions, type Meaning } from "./editors/drawing";
export {
  type RexImage,
  type RexLayer,
  readRexPaint,
  rexPaintLevel,
  rexPaintRows,
  rexPaintVault,
} from "./editors/rexpaint";
