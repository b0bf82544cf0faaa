import type { LogView } from "@delvekit/play";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inkOf } from "../colors";
import { useScreen, useWords } from "../context";

/** The messages so far. Screen readers announce each new one. */
export function Log({ log }: { log: LogView }): VNode {
  const say = useWords();
  const { style } = useScreen();
  const box = useRef<HTMLDivElement>(null);
  const { messages, current } = log;
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const toEnd = (): void => element.scrollTo(0, element.scrollHeight);
    const observer = new ResizeObserver(toEnd);
    observer.observe(element);
    toEnd();
    return () => observer.disconnect();
  }, [messages.at(-1)?.id, messages.at(-1)?.text]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which keys must be able to do
    <div class="log" role="log" aria-live="polite" aria-label={say("messages")} tabIndex={0} ref={box}>
      {messages.map(({ id, text, color }, i) => (
        <p key={id} class={i < messages.length - current ? "old" : "new"} style={{ color: inkOf(color, style) }}>
          {text}
        </p>
      ))}
    </div>
  );
}

/** The current messages again, on one line over the map, for a game whose log is at the top. */
export function Headline({ log, prompt }: { log: LogView; prompt?: string }): VNode {
  const text = log.messages.slice(log.messages.length - log.current).map((message) => message.text);
  return (
    <div class="headline" aria-hidden="true">
      {text.join(" ")} {prompt && <mark>{prompt}</mark>}
    </div>
  );
}
