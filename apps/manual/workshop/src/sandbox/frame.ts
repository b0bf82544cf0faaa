// The one script of the sandboxed frame. It starts the worker from the text that the page gives it, and passes messages
// each way. No code of the user's runs in this thread, so none can take the frame to an address.
function relay(script: string, port: MessagePort): void {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onmessage = ({ data }): void => port.postMessage(typeof data === "string" ? data : null);
  worker.onerror = (event): void => {
    event.preventDefault();
    port.postMessage("breach its worker failed");
  };
  port.onmessage = ({ data }): void => worker.postMessage(data);
}

// Framed without a sandbox, by any site, this page would have the origin that holds the players' saves.
if (origin === "null")
  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source === parent && port) relay(data, port);
  });
