import { gaitOf, type WorldView } from "@delvekit/core";
import { type Direction, directions, distance, inBounds, type Point, step } from "@delvekit/grid";
import { COMPASS, keyList } from "../controls/bindings";
import { keyLabel } from "../controls/keys";
import type { Choice } from "../view/view";
import { Detour } from "./detours";
import type { Stage } from "./stage";
import type { AimOptions, ChooseOptions, DialogOptions, Offer, Otherwise } from "./ui";

/** Text that the player typed, cut down for quoting in an error. */
export function quote(typed: string): string {
  return `"${typed.length > 40 ? `${typed.slice(0, 40)}...` : typed}"`;
}

/** Why a key is none of those on offer. */
export function notOffered(key: string, keys: readonly string[]): string {
  const numbers = keys.map(Number).sort((a, b) => a - b);
  const isRange = keys.length > 1 && numbers.every((number, i) => number === (numbers[0] as number) + i);
  const expected = isRange
    ? `a whole number from ${numbers[0]} to ${numbers.at(-1)}`
    : `one of ${keys.map(keyLabel).join(" ")}`;
  return `${quote(key === "Enter" ? "" : keyLabel(key))} is refused: give ${expected}.`;
}

export function choose<T>(
  stage: Stage,
  options: ChooseOptions<T>,
  {
    idOf = (_, index) => String(index),
    aims,
  }: { idOf?: (offer: Offer<T>, index: number) => string; aims?: "direction" } = {},
): Promise<T> {
  const offers = options.choices.map((offer, index) => {
    const { value, keys: given, ...shown } = offer;
    const keys = given === undefined ? [String(index + 1)] : keyList(given);
    return { value, keys, choice: { ...shown, id: idOf(offer, index), key: keys[0] ?? "" } };
  });
  const offered = offers.filter(({ choice }) => !choice.disabled).map(({ choice }) => choice.key);
  const otherwise: Otherwise<T> = options.otherwise ?? ((key) => notOffered(key, offered));
  let error: string | undefined;
  return stage.converse<T>(options, {
    draw: () => ({ choices: offers.map(({ choice }) => choice), error, aims }),
    claims: (key) => offers.some(({ keys }) => stage.matches(key, keys)),
    hear(press) {
      if (press.type !== "key" && press.type !== "choose") return undefined;
      const picked = offers.find(({ keys, choice }) =>
        press.type === "key" ? stage.matches(press.key, keys) : press.choice === choice.id,
      );
      if (picked && !picked.choice.disabled) {
        if (press.type === "choose") stage.echo(picked.choice.label);
        return picked;
      }
      if (picked && (press.type === "choose" || typeof options.otherwise !== "function"))
        error = `${picked.choice.label} cannot be chosen now.`;
      else if (press.type === "choose" || otherwise === "ignore") return undefined;
      else if (otherwise === "cancel") throw new Detour("cancel");
      else if (typeof otherwise === "function") error = otherwise(press.key);
      else return otherwise;
      return undefined;
    },
  });
}

function directionOffers(stage: Stage): Offer<Direction>[] {
  const keys = stage.controls().directions;
  return directions(8)
    .filter((value) => keys[value] !== undefined)
    .map((value) => ({ value, keys: keys[value], label: COMPASS[value], unlisted: true }));
}

export function direction(
  stage: Stage,
  options: DialogOptions & { otherwise?: Otherwise<never> } = {},
): Promise<Direction> {
  const choices = directionOffers(stage);
  return choose(
    stage,
    { text: "Which direction?", ...options, choices },
    { idOf: ({ value }) => value, aims: "direction" },
  );
}

export function confirm(stage: Stage, text: string, options: DialogOptions = {}): Promise<boolean> {
  const choices = [
    { value: true, keys: ["y", "Y"], label: "Yes", unlisted: true },
    { value: false, keys: ["n", "N"], label: "No", unlisted: true },
  ];
  return choose(stage, {
    cancellable: false,
    ...options,
    text: [...[options.text ?? []].flat(), text],
    choices,
    otherwise: { value: false },
  });
}

export function show(stage: Stage, options: DialogOptions & { keys?: readonly string[] }): Promise<void> {
  const choices = [{ value: undefined, keys: options.keys ?? "Enter", label: "Continue", unlisted: true }];
  return choose(stage, {
    cancellable: false,
    ...options,
    choices,
    otherwise: options.keys ? "ignore" : { value: undefined },
  });
}

export function anyKey(stage: Stage, options: DialogOptions): Promise<string> {
  return stage.converse(options, {
    draw: () => ({ anyKey: true }),
    hear: (press) => (press.type === "key" ? { value: press.key } : undefined),
  });
}

export function aim(stage: Stage, world: WorldView, options: AimOptions): Promise<Point> {
  const { origin, range, glyph, confirm: confirmKeys = ["Enter"], within, refuse } = options;
  const moves = directionOffers(stage);
  const choices: Choice[] = [
    ...moves.map(({ value, keys, label }) => ({ id: value, key: keyList(keys)[0] ?? "", label, unlisted: true })),
    { id: "confirm", key: confirmKeys[0] ?? "", label: "Confirm", unlisted: true },
  ];
  let cursor = origin;
  let error: string | undefined;
  const moveTo = (cell: Point): boolean => {
    const allowed =
      inBounds(world.level, cell) &&
      distance(origin, cell, gaitOf(world.ruleset, options).ways) <= range &&
      (within?.(cell) ?? true);
    if (allowed) cursor = { x: cell.x, y: cell.y };
    return allowed;
  };
  const accept = (): { value: Point } | undefined => {
    error = refuse?.(cursor);
    return error === undefined ? { value: cursor } : undefined;
  };
  const { text = `Aim with the direction keys, then press ${keyLabel(confirmKeys[0] ?? "Enter")}.`, style = "line" } =
    options;
  return stage.converse(
    { ...options, text, style },
    {
      claims: (key) => stage.matches(key, confirmKeys),
      draw: () => ({ aims: "cell", choices, error, cursor: { ...cursor, glyph } }),
      hear(press) {
        if (press.type === "cell") {
          if (moveTo(press)) return accept();
          error = "That is out of reach.";
        }
        if (press.type !== "key" && press.type !== "choose") return undefined;
        if (press.type === "key" ? stage.matches(press.key, confirmKeys) : press.choice === "confirm") return accept();
        const move = moves.find(({ value, keys }) =>
          press.type === "key" ? stage.matches(press.key, keyList(keys)) : press.choice === value,
        );
        if (move) moveTo(step(cursor, move.value));
        error =
          move || press.type !== "key"
            ? undefined
            : notOffered(
                press.key,
                choices.map(({ key }) => key),
              );
        return undefined;
      },
    },
  );
}
