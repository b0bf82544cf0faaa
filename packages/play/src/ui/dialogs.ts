import { type Direction, directions, type Point } from "@delvekit/grid";
import { keyList, waysToward } from "../controls/bindings";
import { keyLabel } from "../controls/keys";
import { SCREEN_WORDS } from "../narrator/screen-words";
import type { CommandView } from "../view/view";
import { Detour } from "./detours";
import type { Stage } from "./stage";
import type { ChooseOptions, DialogOptions, Offer, Otherwise, Ui } from "./ui";
import { DIALOGS } from "./words";

/** Text that the player typed, cut down for quoting in an error. */
export function quote(typed: string): string {
  return `"${typed.length > 40 ? `${typed.slice(0, 40)}...` : typed}"`;
}

/** Why a key is none of those on offer. */
export function notOffered(stage: Stage, key: string, keys: readonly string[]): string {
  const numbers = keys.map(Number).sort((a, b) => a - b);
  const isRange = keys.length > 1 && numbers.every((number, i) => number === (numbers[0] as number) + i);
  const typed = quote(key === "Enter" ? "" : keyLabel(key));
  if (isRange) return DIALOGS.notInRange(stage, { typed, least: numbers[0], most: numbers.at(-1) });
  return DIALOGS.notOffered(stage, { typed, keys: keys.map(keyLabel).join(" ") });
}

export function choose<T>(
  stage: Stage,
  options: ChooseOptions<T>,
  {
    idOf = (_, index) => String(index),
    aims,
    clicked,
    commands,
  }: {
    idOf?: (offer: Offer<T>, index: number) => string;
    aims?: "direction";
    clicked?: (cell: Point) => T | undefined;
    commands?: readonly CommandView[];
  } = {},
): Promise<T> {
  const offers = options.choices.map((offer, index) => {
    const { value, keys: given, ...shown } = offer;
    const keys = given === undefined ? [String(index + 1)] : keyList(given);
    return { value, keys, choice: { ...shown, id: idOf(offer, index), key: keys[0] ?? "" } };
  });
  const offered = offers.filter(({ choice }) => !choice.disabled).map(({ choice }) => choice.key);
  const otherwise: Otherwise<T> = options.otherwise ?? ((key) => notOffered(stage, key, offered));
  let error: string | undefined;
  return stage.converse<T>(options, {
    draw: () => ({ choices: offers.map(({ choice }) => choice), error, aims, ...(commands && { commands }) }),
    claims: (key) => offers.some(({ keys }) => stage.matches(key, keys)),
    hear(press) {
      // A pointer has been shown every command at once, and needs no further page of them.
      if (commands && (press.type === "command" || press.type === "choose")) {
        if (press.type === "command") stage.inbox.putBack(press);
        throw new Detour("cancel");
      }
      const pointed = press.type === "cell" ? clicked?.(press) : undefined;
      if (pointed !== undefined) return { value: pointed };
      if (press.type !== "key" && press.type !== "choose") return undefined;
      const picked = offers.find(({ keys, choice }) =>
        press.type === "key" ? stage.matches(press.key, keys) : press.choice === choice.id,
      );
      if (picked && !picked.choice.disabled) {
        if (press.type === "choose") stage.echo(picked.choice.label);
        return picked;
      }
      if (picked && (press.type === "choose" || typeof options.otherwise !== "function"))
        error = DIALOGS.disabled(stage, picked.choice);
      else if (press.type === "choose" || otherwise === "ignore") return undefined;
      else if (otherwise === "cancel") throw new Detour("cancel");
      else if (typeof otherwise === "function") error = otherwise(press.key);
      else return otherwise;
      return undefined;
    },
  });
}

export function directionOffers(stage: Stage): Offer<Direction>[] {
  const keys = stage.controls().directions;
  return directions(8)
    .filter((value) => keys[value] !== undefined)
    .map((value) => ({ value, keys: keys[value], label: SCREEN_WORDS[value](stage), unlisted: true }));
}

export function direction(
  stage: Stage,
  origin: () => Point,
  options: DialogOptions & { otherwise?: Otherwise<never> } = {},
): Promise<Direction> {
  const choices = directionOffers(stage);
  const clicked = (cell: Point): Direction | undefined =>
    waysToward(origin(), cell).find((way) => choices.some(({ value }) => value === way));
  return choose(
    stage,
    { text: DIALOGS.direction(stage), ...options, choices },
    { idOf: ({ value }) => value, aims: "direction", clicked },
  );
}

export function confirm(stage: Stage, text: string, options: DialogOptions = {}): Promise<boolean> {
  const choices = [
    { value: true, keys: ["y", "Y"], label: DIALOGS.yes(stage), unlisted: true },
    { value: false, keys: ["n", "N"], label: DIALOGS.no(stage), unlisted: true },
  ];
  return choose(stage, {
    cancellable: false,
    ...options,
    text: [...[options.text ?? []].flat(), text],
    choices,
    otherwise: { value: false },
  });
}

export function show(
  stage: Stage,
  options: DialogOptions & { keys?: readonly string[] },
  commands?: readonly CommandView[],
): Promise<void> {
  const choices = [{ value: undefined, keys: options.keys ?? "Enter", label: DIALOGS.continue(stage), unlisted: true }];
  return choose(
    stage,
    {
      cancellable: false,
      ...options,
      choices,
      otherwise: options.keys ? "ignore" : { value: undefined },
    },
    { commands },
  );
}

export function anyKey(stage: Stage, { offers = {}, ...options }: Parameters<Ui["key"]>[0]): Promise<string> {
  const choices = Object.entries(offers).map(([key, label]) => ({ id: key, key, label, unlisted: true }));
  return stage.converse(options, {
    draw: () => ({ anyKey: true, choices }),
    hear(press) {
      if (press.type === "choose" && Object.hasOwn(offers, press.choice)) return { value: press.choice };
      return press.type === "key" ? { value: press.key } : undefined;
    },
  });
}
