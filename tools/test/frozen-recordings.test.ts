import { decodeRecording, openReplay } from "@delvekit/save";
import { describe, expect, test } from "vitest";
import { frozenGames } from "./frozen";

// If one of these fails, a released game plays differently: see docs/contributing.md. Never make the files again.
describe.each(await frozenGames())("$title", ({ definition, recordings, read }) => {
  test.each(Object.keys(recordings))("the recording %s plays as it did", (name) => {
    const { steps, hash } = recordings[name];
    const { message } = openReplay(definition.ruleset, decodeRecording(read(`${name}.recording`))).verify();
    expect(message).toContain(`checkpoints match over ${steps} steps, ending on ${hash}`);
  });
});
