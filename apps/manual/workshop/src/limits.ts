/** The most characters of a game's text, in the editor or unpacked from a link. That is some 4,000 lines. */
export const MOST_TEXT = 200_000;

/** The most characters of code in a link. */
export const MOST_LINK = 64_000;

/** What a worker may send. One that is not tampered with sends about 100 messages a second at the most. */
export const TRAFFIC = { messageSize: 2_000_000, messagesPerSecond: 500, sizePerSecond: 40_000_000 };

/** Seconds without an answer after which code counts as an endless loop. The bot answers only between games. */
export const PATIENCE = { play: 3, trial: 20 };

/** How many games the bot plays of a version. */
export const GAMES = 200;
