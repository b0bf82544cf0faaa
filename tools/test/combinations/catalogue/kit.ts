import { brawling } from "@delvekit/kit";
import type { Catalogue } from "../module";

export default {
  brawling: { needs: ["movement"], excludes: ["attacks"], rules: () => brawling() },
} satisfies Catalogue;
