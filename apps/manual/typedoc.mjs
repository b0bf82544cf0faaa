// The API reference as a part of the site.
import { JSX } from "typedoc";
import reference from "../../tools/typedoc.mjs";

function wayBack({ renderer }) {
  renderer.hooks.on("sidebar.begin", (context) =>
    JSX.createElement("a", { href: context.relativeURL("../index.html") }, "← The manual"),
  );
}

/** TypeDoc's pages have no main landmark, and their headings skip levels. */
function outline({ renderer }) {
  renderer.on("endPage", (page) => {
    let level = 0;
    page.contents = page.contents
      .replace('<div class="col-content"', '$& role="main"')
      .replace(/<h([1-6])/g, (tag, written) => {
        level = Math.min(level + 1, Number(written));
        return `${tag} aria-level="${level}"`;
      });
  });
}

export default {
  ...reference,
  plugin: [...reference.plugin, wayBack, outline],
  out: "dist/api",
  customCss: "src/theme/reference.css",
  favicon: "../web/public/favicon.svg",
  hideGenerator: true,
};
