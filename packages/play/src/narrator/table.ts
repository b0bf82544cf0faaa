import { COMFORTS } from "../comforts/words";
import { DIALOGS } from "../ui/words";
import { GRAMMAR, type Phrase } from "./phrases";

/** Every phrase of the host, the comforts and the front ends. */
export const ENGINE_PHRASES: readonly Phrase[] = [GRAMMAR, DIALOGS, COMFORTS].flatMap((group) => Object.values(group));
