import { slug } from "github-slugger";
import { defineConfig } from "vitepress";
import { docs, gatherPages, read } from "./pages";
import { BASE, MANUAL } from "./places";
import { linkToReference } from "./reference";
import { sidebarOf } from "./sidebar";

/** A page that VitePress did not make, so that its router must let go. */
const outside = (text: string, link: string) => ({ text, link, target: "_self", noIcon: true });

export default defineConfig({
  title: "Delvekit",
  description: "The manual of Delvekit, a TypeScript engine for roguelikes",
  base: `${BASE}manual/`,
  outDir: MANUAL,
  appearance: "force-dark",
  head: [["link", { rel: "icon", href: `${BASE}favicon.svg` }]],
  // `brokenLinks` checks the built pages, with their anchors.
  ignoreDeadLinks: true,
  markdown: {
    theme: "github-dark-default",
    // The same anchors as in the repository.
    anchor: { slugify: (heading) => slug(heading) },
    // `{ ... }` at the end of a line or a cell is text here.
    attrs: { disable: true },
    config: linkToReference,
  },
  themeConfig: {
    nav: [
      outside("Play", "/../"),
      { text: "Tutorial", link: "/tutorial.html" },
      { text: "Recipes", link: "/recipes.html", activeMatch: "/recipes" },
      outside("Workshop", "/workshop/index.html"),
      outside("API", "/api/index.html"),
    ],
    sidebar: sidebarOf(gatherPages(docs(), read)),
    search: { provider: "local", options: { detailedView: true } },
  },
});
