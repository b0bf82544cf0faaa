// The one script of the sandboxed frame. It starts the worker and stands between it and the page, so a flood of messages
// ends here. No code of the user's runs in this thread.
import type { Opening, Relayed } from "../protocol";

function relay({ script, traffic }: Opening, port: MessagePort): void {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  let second = { began: 0, messages: 0, size: 0 };

  function breach(data: unknown): string | undefined {
    if (typeof data !== "string") return "it sent the page something other than text";
    if (data.length > traffic.messageSize) return "it sent the page a message that is too large";
    if (performance.now() - second.began > 1000) second = { began: performance.now(), messages: 0, size: 0 };
    second.messages++;
    second.size += data.length;
    const floods = second.messages > traffic.messagesPerSecond || second.size > traffic.sizePerSecond;
    return floods ? "it sent the page too much in one second" : undefined;
  }

  function stop(stopped: string): void {
    worker.terminate();
    port.postMessage({ stopped } satisfies Relayed);
    port.close();
  }

  worker.onmessage = ({ data }): void => {
    const reason = breach(data);
    if (reason) stop(reason);
    else port.postMessage(data);
  };
  worker.onerror = (): void => stop("its worker failed");
  port.onmessage = ({ data }): void => worker.postMessage(data);
}

// Framed without a sandbox, by any site, this page would have the origin that holds the players' saves.
if (origin === "null")
  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source === parent && port) relay(data, port);
  });
