// Yendor in a browser. docs/browser.md says where things are.

import { FONT } from "./map/palette.js";
import { takeInvitation } from "./net/remembered.js";
import { showJoin } from "./pages/door.js";
import { showGame } from "./pages/game.js";
import { showHome } from "./pages/home.js";
import { showParties, showParty } from "./pages/party.js";
import { showPlayer } from "./pages/player.js";
import { showScores } from "./pages/scores.js";
import { showMissing } from "./pages/site.js";
import { showTournament, showTournaments } from "./pages/tournaments.js";
import { showPlay, showReplay, showWatch } from "./pages/views.js";
import { route } from "./router.js";

// The map's letters are painted once, so their font has to be here first. Without it, the system's will do.
await document.fonts.load(`14px ${FONT}`).catch(() => {});

takeInvitation();
route([
    [/^\/(index\.html)?$/, showHome],
    [/^\/play\/?$/, showPlay],
    [/^\/party\/?$/, showParties],
    [/^\/party\/([^/]+)$/, showParty],
    [/^\/watch\/([^/]+)$/, showWatch],
    [/^\/replay\/(\d{1,15})$/, showReplay],
    [/^\/game\/(\d{1,15})$/, showGame],
    [/^\/scores\/?$/, showScores],
    [/^\/tournaments$/, showTournaments],
    [/^\/tournament\/([^/]+)$/, showTournament],
    [/^\/player\/([^/]+)$/, showPlayer],
    [/^\/join$/, showJoin],
    [/^/, showMissing],
]);
