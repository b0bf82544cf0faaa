import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The head and foot of every page but a game's. */
export function Frame({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="site">
      <header>
        <a class="brand" href="#/">
          <img src="./favicon.svg" alt="" width={28} height={28} />
          Delvekit
        </a>
        <nav aria-label="Site">
          <a href="#/games">Play</a>
          <a href="manual/">Learn</a>
          <a href="manual/workshop/">Workshop</a>
          <a href="#/playground">Map playground</a>
        </nav>
      </header>
      <main>{children}</main>
      <footer>
        Delvekit is open source under the MIT licence. Icons by Lorc, Delapouite and the other artists of{" "}
        <a href="https://game-icons.net">game-icons.net</a>, under{" "}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>, recoloured. Set in Cinzel, Inter and
        JetBrains Mono, under the SIL Open Font License.
      </footer>
    </div>
  );
}

/** A page that says why another could not be shown. */
export function Trouble({ reason, action }: { reason: string; action?: { label: string; href: string } }): VNode {
  return (
    <Frame>
      <div class="sheet narrow">
        <h1>That did not work</h1>
        <p class="error" role="alert">
          {reason}
        </p>
        <div class="actions">
          {action && (
            <a class="button main" href={action.href}>
              {action.label}
            </a>
          )}
          <a class={action ? "button" : "button main"} href="#/games">
            All games
          </a>
        </div>
      </div>
    </Frame>
  );
}

/** What has just gone wrong, brought into view. */
export function Fault({ text }: { text: string }): VNode {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (text) element.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <p class="error" role="alert" ref={element}>
      {text}
    </p>
  );
}

/** A button that asks for a file. */
export function FilePicker({ label, pick }: { label: string; pick: (file: File) => void }): VNode {
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) pick(file);
    // The same file can then be picked again, once it has been mended.
    currentTarget.value = "";
  };
  return (
    <label class="button picker">
      {label}
      <input type="file" onChange={picked} />
    </label>
  );
}
