/** The host's page at bingo: the frame, with the draw as its game. */

import { Desk } from "./desk.js";
import { drawControls } from "./draw.js";
import { arrive } from "./frame.js";
import { gameScreen } from "./game.js";
import { voice } from "./voice.js";

arrive((...seat) => new Desk(...seat), [gameScreen, drawControls, voice]);
