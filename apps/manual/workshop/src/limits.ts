/** The most characters of a game's text, in the editor or unpacked from a link. The longest example has under 10,000. */
export const MOST_TEXT = 200_000;

/** The most characters of code in a link. */
export const MOST_LINK = 64_000;

/** What a worker may send. A game on the kit sends at most 80 messages a second, of about 20,000 characters. */
export const TRAFFIC = { messageSize: 2_000_000, messagesPerSecond: 500, sizePerSecond: 40_000_000 };

/** Seconds without an answer after which code counts as an endless loop. The bot answers only between games. */
export const PATIENCE = { play: 3, trial: 20 };

/** How many games the bot plays of a version. */
export const GAMES = 200;
