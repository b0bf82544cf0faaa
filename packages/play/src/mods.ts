export { applyMod, MAX_MOD_BYTES } from "./mods/apply";
export { contentOf, modSchemaOf } from "./mods/describe";
