/** The host's page at bingo: the frame, with the draw as its game. */

import { configurationScreen } from "./configuration.js";
import { Desk } from "./desk.js";
import { drawControls } from "./draw.js";
import { realDrum } from "./drum.js";
import { eveningScreen } from "./evening.js";
import { arrive } from "./frame.js";
import { gameScreen, wallScreen } from "./game.js";
import { shouts } from "./shouts.js";
import { voice } from "./voice.js";

const own = document.getElementById("muro") ? [configurationScreen, wallScreen] : [eveningScreen];

arrive((...seat) => new Desk(...seat), [...own, gameScreen, drawControls, realDrum, shouts, voice]);
