import { attachServed } from "@delvekit/browser";

const [status, screen] = document.querySelectorAll("main > *") as unknown as [Element, Element];

void attachServed(screen, status, async () => (await fetch("look.json")).json());
