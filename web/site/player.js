import page from "wasm/src/render/player.html";
import { framedPlayer } from "../framed.js";

export const playerOf = (/** @type {Replay} */ replay) => framedPlayer(page, replay);
