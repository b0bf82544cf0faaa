import { integer } from "@delvekit/core";
import * as v from "valibot";
import type { Signal } from "../view/view";

const text = (maxLength: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(maxLength));

function signalSchema(): v.GenericSchema<unknown, Signal> {
  const id = integer(0);
  return v.variant("type", [
    v.strictObject({ type: v.literal("key"), key: text(32), place: v.optional(text(32)) }),
    v.strictObject({ type: v.literal("line"), text: text(4096) }),
    v.strictObject({ type: v.literal("command"), id }),
    v.strictObject({ type: v.literal("cell"), x: id, y: id }),
    v.strictObject({ type: v.literal("point"), cell: v.nullable(v.strictObject({ x: id, y: id })) }),
    v.strictObject({ type: v.literal("choose"), dialog: id, choice: text(256) }),
    v.strictObject({ type: v.literal("cancel"), dialog: id }),
    v.strictObject({
      type: v.literal("form"),
      dialog: id,
      values: v.record(text(64), text(1024)),
      submit: v.boolean(),
    }),
    v.strictObject({ type: v.literal("pause") }),
  ]);
}

/** A signal from an untrusted source, such as a socket; undefined if it is not one. */
export function parseSignal(data: unknown): Signal | undefined {
  const result = v.safeParse(signalSchema(), data);
  return result.success ? result.output : undefined;
}
