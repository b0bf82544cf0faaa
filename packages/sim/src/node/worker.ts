// The threads of a pool that was given no script of its own.
import { serveGames } from "./serve";

serveGames();
