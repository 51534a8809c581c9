// A game in today's Firefox and WebKit, through WebDriver.

import { FIREFOX, testIn, WEBKIT } from "./support/webdriver.js";
import { winAGame } from "./support/webdriver-game.js";

testIn([FIREFOX, WEBKIT], "a game is won, with a reload and a hint", winAGame);
