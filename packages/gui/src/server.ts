import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { DelvekitError } from "@delvekit/core";
import { type ServedSession, type Session, serveSession } from "@delvekit/play";
import { type WebSocket, WebSocketServer } from "ws";
import { type PageFile, type PageOptions, readPage } from "./page";

const LIMITS = { messageBytes: 16 * 1024, messagesPerSecond: 200, tabs: 8, connections: 64 };
const CLOSE = { over: 1000, refused: 1008 };
/** How long a tab has to take its last view, in milliseconds. */
const FAREWELL_MS = 1000;

/** A page and its game, being served. */
export interface Gui {
  /** What the player opens. The token is its fragment, which a browser keeps out of requests and referrers. */
  readonly address: string;
  /** Rejects if the session throws. */
  readonly failed: Promise<never>;
  /** How many browser tabs are attached. */
  tabs(): number;
  /** Sets what is called when that changes. */
  onTabs(changed: () => void): void;
  /** Sends each tab its last view, and stops. */
  close(): Promise<void>;
}

/** Any other Host means that a foreign name has been pointed at this machine. */
function isOwnHost({ headers, socket }: IncomingMessage): boolean {
  return headers.host === `127.0.0.1:${socket.localPort}` || headers.host === `localhost:${socket.localPort}`;
}

function mayJoin(request: IncomingMessage, token: string): boolean {
  const [given, wanted] = [Buffer.from(request.url ?? ""), Buffer.from(`/socket?token=${token}`)];
  const sameOrigin = request.headers.origin === `http://${request.headers.host}`;
  return isOwnHost(request) && sameOrigin && given.length === wanted.length && timingSafeEqual(given, wanted);
}

function answer(request: IncomingMessage, response: ServerResponse, page: ReadonlyMap<string, PageFile>): void {
  const file = page.get(request.url?.split("?")[0] ?? "");
  if (!isOwnHost(request)) response.writeHead(403).end();
  else if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
  else if (!file) response.writeHead(404).end();
  else {
    const sources = `default-src 'self'; img-src 'self' data:; connect-src 'self' ws://${request.headers.host}`;
    response.writeHead(200, {
      "content-type": file.type,
      "content-security-policy": `${sources}; base-uri 'none'; frame-ancestors 'none'`,
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
      "cache-control": "no-cache",
    });
    response.end(file.bytes);
  }
}

/** Gives a function that says whether one more message is within the rate. */
function rateLimit(): () => boolean {
  let since = 0;
  let count = 0;
  return () => {
    if (performance.now() - since > 1000) [since, count] = [performance.now(), 0];
    return ++count <= LIMITS.messagesPerSecond;
  };
}

function joinTab(socket: WebSocket, session: Session, failed: (error: unknown) => void): ServedSession {
  const served = serveSession(session, (text) => new Promise((sent) => socket.send(text, () => sent())), failed);
  const withinRate = rateLimit();
  socket.on("message", (data, isBinary) => {
    if (socket.readyState !== socket.OPEN) return;
    if (!withinRate()) socket.close(CLOSE.refused, "too many messages");
    else if (isBinary || !served.receive(String(data))) socket.close(CLOSE.refused, "not a valid message");
  });
  // After a bad or oversized frame, ws closes the socket itself with the fitting code.
  socket.on("error", () => undefined).on("close", () => served.close());
  return served;
}

/** Listens on a free loopback port. */
export async function startServer(session: Session, options: PageOptions): Promise<Gui> {
  const page = readPage(options);
  let tabsChanged = (): void => undefined;
  const token = randomBytes(16).toString("hex");
  const tabs = new Map<WebSocket, ServedSession>();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  const server = createServer((request, response) => answer(request, response, page));
  server.maxConnections = LIMITS.connections;
  const failed = new Promise<never>((_, fail) => {
    server.on("upgrade", (request, stream, head) => {
      stream.on("error", () => undefined);
      const refusal = !mayJoin(request, token)
        ? "403 Forbidden"
        : tabs.size >= LIMITS.tabs && "503 Service Unavailable";
      if (refusal) stream.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
      else {
        sockets.handleUpgrade(request, stream, head, (socket) => {
          tabs.set(socket, joinTab(socket, session, fail));
          socket.on("close", () => tabs.delete(socket) && tabsChanged());
          tabsChanged();
        });
      }
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening").catch((error: Error) => {
    throw new DelvekitError(`cannot serve the browser page: ${error.message}`);
  });

  async function dismiss([socket, served]: [WebSocket, ServedSession]): Promise<void> {
    const patience = setTimeout(() => socket.terminate(), FAREWELL_MS);
    const gone = new Promise((resolve) => socket.on("close", resolve));
    await served.close();
    socket.close(CLOSE.over);
    await gone;
    clearTimeout(patience);
  }

  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#${token}`,
    failed,
    tabs: () => tabs.size,
    onTabs(changed: () => void): void {
      tabsChanged = changed;
    },
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await Promise.all([...tabs].map(dismiss));
    },
  };
}
