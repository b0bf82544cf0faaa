/**
 * Hands on the latest of some texts, each of which replaces the one before. After each it rests for as long as that one
 * took to draw, so that whoever sends them can have at most half of the page's time.
 */
export function paced(take: (text: string) => void): (text: string) => void {
  let waiting: string | undefined;
  let resting = false;

  function next(): void {
    const text = waiting;
    [waiting, resting] = [undefined, text !== undefined];
    if (text === undefined) return;
    const began = performance.now();
    // Drawing follows in a later task.
    setTimeout(() => setTimeout(next, performance.now() - began));
    take(text);
  }

  return (text) => {
    waiting = text;
    if (!resting) next();
  };
}
