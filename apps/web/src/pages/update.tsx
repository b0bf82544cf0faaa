import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const workers: ServiceWorkerContainer | undefined = import.meta.env.PROD ? navigator.serviceWorker : undefined;

/** Has the whole site kept for use offline, once the page in hand has loaded. A browser that refuses just stays online. */
export function keepOffline(): void {
  addEventListener("load", () => workers?.register("service-worker.js").catch(() => {}));
}

/** Offers a newer version that has been fetched. Otherwise that waits until every tab is closed, so no run is cut off. */
export function Update(): VNode | null {
  const [waiting, setWaiting] = useState<ServiceWorker | null>(null);
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    workers?.addEventListener("message", () => setRefused(true), { signal });
    void workers?.ready.then((registration) => {
      const look = (): void => {
        setWaiting(registration.waiting);
        registration.installing?.addEventListener("statechange", look, { signal, once: true });
      };
      registration.addEventListener("updatefound", look, { signal });
      look();
      // An installed app may go for weeks without loading a page, which is when a browser looks by itself.
      registration.update().catch(() => {});
    });
    return () => leaving.abort();
  }, []);
  if (!waiting) return null;
  const update = (): void => {
    workers?.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  };
  return (
    <p class="update" role="status">
      {refused ? "Close this site's other tabs first: a game may be running in one." : "A new version is ready."}
      <button type="button" onClick={update}>
        Update
      </button>
    </p>
  );
}
