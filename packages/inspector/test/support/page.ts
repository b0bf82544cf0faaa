import { develop } from "@delvekit/inspector/page";
import { attachPanel } from "@delvekit/inspector/panel";
import { arena } from "./arena";

Object.assign(window, { attachPanel });
if (location.search !== "?bare") window.developed = develop(document.body, arena(), { seed: 1, fullPage: true });
