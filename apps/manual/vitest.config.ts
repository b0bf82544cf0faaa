// The checks of the built site, which take too long for `npm test`. `pnpm check:site` builds it and runs them.
import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig({ ...base, test: { ...base.test, include: ["apps/manual/test/*.check.ts"] } });
