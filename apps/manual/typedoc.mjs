// The API reference as a part of the site.
import { JSX } from "typedoc";
import reference from "../../tools/typedoc.mjs";

function wayBack({ renderer }) {
  renderer.hooks.on("sidebar.begin", (context) =>
    JSX.createElement("a", { href: context.relativeURL("../index.html") }, "← The manual"),
  );
}

export default {
  ...reference,
  plugin: [...reference.plugin, wayBack],
  out: "dist/api",
  customCss: "src/theme/reference.css",
  hideGenerator: true,
};
