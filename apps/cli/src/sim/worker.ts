import { serveGames } from "@delvekit/sim/node";
import { loadDefinition } from "../games";

serveGames(loadDefinition);
