import { COMFORTS } from "../comforts/words";
import { DIALOGS } from "../ui/words";
import { GRAMMAR, type Phrase } from "./phrases";
import { SCREEN_WORDS } from "./screen-words";

/** Every phrase of the host, the comforts and the front ends. */
export const ENGINE_PHRASES: readonly Phrase[] = [GRAMMAR, DIALOGS, COMFORTS, SCREEN_WORDS].flatMap((group) =>
  Object.values(group),
);
