import { attachServed } from "@delvekit/browser";
import "./base.css";
import { screenOptions } from "./screen-options";

const part = (name: string): Element => document.querySelector(name) as Element;

void attachServed(part(".screen"), part(".connection"), ({ id }) => screenOptions(id));
