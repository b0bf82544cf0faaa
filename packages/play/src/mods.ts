export { applyMod, MAX_MOD_BYTES } from "./modding/apply";
export { contentOf, modSchemaOf } from "./modding/describe";
