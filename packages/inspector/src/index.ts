export { inspect, type Probe } from "./probe/probe";
