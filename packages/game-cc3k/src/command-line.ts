import { DelvekitError, didYouMean } from "@delvekit/core";
import type { CommandLine } from "@delvekit/play";

/** The original's arguments (C51, C52). */
export const commandLine: CommandLine = {
  usage: "[LAYOUT] [SEED] [-dlc]",
  arguments: {
    LAYOUT: "A file that draws the floors",
    SEED: "The seed of all chance",
    "-dlc": "Keys act at once, and the sheep is offered",
  },
  parse(args) {
    const words = args.filter((word) => word !== "-dlc");
    const [layout, seed, surplus] = words;
    const flag = words.find((word) => /^-\D/.test(word));
    if (flag !== undefined) throw new DelvekitError(`unknown flag "${flag}"${didYouMean(flag, ["-dlc"])}`);
    if (surplus !== undefined)
      throw new DelvekitError(`unexpected argument "${surplus}" after the layout and the seed`);
    return { layout, seed, options: words.length < args.length ? { dlc: true } : {} };
  },
};
