import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { holdsOnlyCopy } from "./rescue";

/** Not on localhost, where a worker would go on answering for whichever project used the port next. */
const workers: ServiceWorkerContainer | undefined =
  import.meta.env.PROD && location.hostname !== "localhost" ? navigator.serviceWorker : undefined;

/** Has the whole site kept for use offline, once the page in hand has loaded. A browser that refuses just stays online. */
export function keepOffline(): void {
  addEventListener("load", () => workers?.register("service-worker.js").catch(() => {}));
}

/** Offers a newer version that has been fetched. Otherwise that waits until every tab is closed, so no run is cut off. */
export function Update(): VNode | null {
  const [waiting, setWaiting] = useState<ServiceWorker | null>(null);
  const [news, setNews] = useState("A new version is ready.");
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const refused = (): void => setNews("Close this site's other tabs first: a game may be running in one.");
    workers?.addEventListener("message", refused, { signal });
    void workers?.ready.then((registration) => {
      const look = (): void => {
        if (registration.waiting && workers.controller) setWaiting(registration.waiting);
        registration.installing?.addEventListener("statechange", look, { signal, once: true });
      };
      registration.addEventListener("updatefound", look, { signal });
      look();
      // An installed app may go for weeks without loading a page, which is when a browser looks by itself.
      registration.update().catch(() => {});
    });
    return () => leaving.abort();
  }, []);
  // Only this page reloads for it: a game that was begun meanwhile plays on.
  useLayoutEffect(() => {
    const reload = (): void => location.reload();
    if (waiting) workers?.addEventListener("controllerchange", reload);
    return () => workers?.removeEventListener("controllerchange", reload);
  }, [waiting]);
  if (!waiting) return null;
  const update = (): void => {
    if (holdsOnlyCopy()) setNews("Download your unsaved game first.");
    else waiting.postMessage("take over");
  };
  return (
    <p class="update" role="status">
      {news}
      <button type="button" onClick={update}>
        Update
      </button>
    </p>
  );
}
