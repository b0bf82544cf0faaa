export { attachFrontEnds, type FrontEndOptions, type FrontEnds, playLocally, serveGui } from "./front-ends";
export type { PageOptions } from "./page";
export type { Gui } from "./server";
