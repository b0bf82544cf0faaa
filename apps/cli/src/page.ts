/** The site's page for a served game, which has the games' icons and fonts: beside the bundle, or in the site's build. */
export const PAGE = new URL(
  `${import.meta.url.endsWith(".ts") ? "../../web/dist" : "./page"}/remote.html`,
  import.meta.url,
);
