import "./page/page.css";
import { render } from "preact";
import { Page } from "./page/panes";
import { Workshop } from "./page/workshop";

const root = document.getElementById("workshop") as HTMLElement;
const shop: Workshop = new Workshop(() => render(<Page shop={shop} />, root));

// This also hears of a link that is pasted over the address, for which a browser loads nothing.
addEventListener("popstate", () => shop.follow());
void shop.follow();
