import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** Every file of the games' site, listed by the build. Any other address, such as the manual's, goes to the network. */
declare const FILES: PrecacheEntry[];

/** What is used of a worker's scope, whose own types cannot stand beside the page's. */
declare const self: {
  readonly clients: { claim(): Promise<void>; matchAll(which: { includeUncontrolled: boolean }): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: string,
    listener: (event: MessageEvent & { waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

// The first visit can then go offline too.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Taking over deletes the earlier files, which a run in another tab may yet ask for. So it is refused while there is one. */
async function takeOver(asker: MessageEventSource | null): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length <= 1) await self.skipWaiting();
  else asker?.postMessage("other tabs");
}

self.addEventListener("message", (event) => event.waitUntil(takeOver(event.source)));
