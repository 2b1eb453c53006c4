import rest from "game-icon:campfire?file";
import explore from "game-icon:compass?file";
import target from "game-icon:crosshair?file";
import drop from "game-icon:drop-weapon?file";
import takeOver from "game-icon:gauntlet?file";
import pickUp from "game-icon:grab?file";
import pack from "game-icon:knapsack?file";
import search from "game-icon:magnifying-glass?file";
import fire from "game-icon:pocket-bow?file";
import cast from "game-icon:power-lightning?file";
import known from "game-icon:round-potion?file";
import wait from "game-icon:sands-of-time?file";
import messages from "game-icon:scroll-unfurled?file";
import look from "game-icon:semi-closed-eye?file";
import stairs from "game-icon:stairs?file";
import hurl from "game-icon:thrown-knife?file";
import close from "game-icon:wooden-door?file";

const PLAY: string = "M140 80l290 176-290 176z";
const CROSS: string =
  "M110 156l46-46 100 100 100-100 46 46-100 100 100 100-46 46-100-100-100 100-46-46 100-100z";

/** By a button's id. */
export const BUTTON_ICONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    wait,
    search,
    rest,
    explore,
    stairs,
    pick_up: pickUp,
    close,
    pack,
    drop,
    throw: hurl,
    fire,
    cast,
    ability: "M256 40l52 164 164 52-164 52-52 164-52-164-164-52 164-52z",
    stairs_up: "M60 452V352h100V252h100V152h192v300zM130 50l90 110h-60v60h-60v-60H40z",
    long_search: search,
    look,
    next_target: target,
    messages,
    known,
    confirm: "M60 270l50-50 90 90 200-200 50 50-250 250z",
    cancel: CROSS,
    stop: "M120 120h272v272H120z",
    help: "M226 370h64v64h-64zM150 190a108 108 0 1 1 160 94q-22 14-22 50h-60q0-70 50-100a48 48 0 1 0-68-44z",
    menu: "M80 110h352v52H80zm0 120h352v52H80zm0 120h352v52H80z",
    play_or_pause: PLAY,
    pause: "M120 90h96v332h-96zm176 0h96v332h-96z",
    step: "M110 110l220 146-220 146zm240 0h56v292h-56z",
    step_back: "M402 110L182 256l220 146zm-296 0h56v292h-56z",
    slower: "M96 226h320v60H96z",
    faster: "M96 226h130V96h60v130h130v60H286v130h-60V286H96z",
    previous_floor: "M256 90l170 190H300v142h-88V280H86z",
    next_floor: "M256 422L86 232h126V90h88v142h126z",
    to_start: "M50 120h48v272H50zm220 0L104 256l166 136zm180 0L284 256l166 136z",
    to_end: "M414 120h48v272h-48zm-172 0l166 136-166 136zM62 120l166 136L62 392z",
    take_over: takeOver,
    leave: CROSS,
  }),
);
