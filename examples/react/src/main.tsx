/** @jsxImportSource react */
// A game inside a React app. The page's usual screen shows it, and React components of the app's own read the same host.
import { attachPage } from "@delvekit/browser";
import minirogue from "@delvekit/game-minirogue";
import { createHost, type Host, hexOf, type View } from "@delvekit/play";
import { type ReactNode, StrictMode, useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";

/** A view is the same object until it changes, which is all that React asks of a store. */
function useView(host: Host): View {
  const subscribe = useCallback((changed: () => void) => host.subscribe(changed), [host]);
  return useSyncExternalStore(subscribe, () => host.view());
}

function Screen({ host }: { host: Host }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => attachPage(box.current as HTMLDivElement, host).detach, [host]);
  return <div ref={box} style={{ flex: 1 }} />;
}

function Sidebar({ host }: { host: Host }): ReactNode {
  const { map, steps, commands } = useView(host);
  return (
    <>
      <p>Steps: {steps}</p>
      {commands.flatMap(({ id, direction }) =>
        direction ? (
          <button type="button" key={id} onClick={() => host.send({ type: "command", id })}>
            Go {direction.toUpperCase()}
          </button>
        ) : (
          []
        ),
      )}
      <ul aria-label="In sight">
        {map?.things?.map(({ id, look, x, y }) => (
          <li key={id} style={{ color: hexOf(look.color) }}>
            {look.name} at {x}, {y}
          </li>
        ))}
      </ul>
    </>
  );
}

function App(): ReactNode {
  const [seed, setSeed] = useState(1);
  const [host, setHost] = useState<Host>();
  useEffect(() => {
    const started = createHost(minirogue, { seed });
    setHost(started);
    return () => void started.close();
  }, [seed]);
  return (
    <main style={{ display: "flex", height: "100vh" }}>
      {host && <Screen host={host} />}
      <aside style={{ width: 240, padding: 16, overflow: "auto" }}>
        <button type="button" onClick={() => setSeed(seed + 1)}>
          Next dungeon
        </button>
        {host && <Sidebar host={host} />}
      </aside>
    </main>
  );
}

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
