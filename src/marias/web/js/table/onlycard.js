// The setting that plays a card which is the only legal one.

import { settings } from "../settings.js";
import { useEffect } from "../ui.js";

/** Milliseconds before a card whose pace can give nothing away. */
const AT_ONCE = 600;
/** Any longer is an interruption, and not thought. */
const LONGEST = 15_000;
/** How long this person took over their latest real choices in a trick. The first ones are a guess. */
const thinking = [1000, 1500, 2000, 2500, 3500];

/** A card that came at once would show that its player had no other, so it takes as long as a choice does. */
const likeAChoice = () => thinking[Math.floor(Math.random() * thinking.length)] * (0.9 + Math.random() / 5);

/**
 * @param {import("./decision.js").Decision} decision
 * @param {import("../types.js").View} view
 * @param {number} people at the table; 0 where no card is to be played for the reader
 */
export function useOnlyCard({ open, act }, view, people) {
  const wanted = settings.playOnlyCard && people > 0 && open && view.phase === "playing";
  useEffect(() => {
    if (!wanted) return;
    const began = Date.now();
    if (view.legal.length > 1)
      return () => {
        if (view.trick.length && Date.now() - began < LONGEST) thinking.push(Date.now() - began);
        thinking.splice(0, thinking.length - 30);
      };
    const secret = people > 1 && view.holding.length > 1;
    const pause = secret ? likeAChoice() : AT_ONCE * settings.slowness;
    const timer = setTimeout(() => act(view.legal[0]), pause);
    return () => clearTimeout(timer);
  }, [wanted, view.actions.length]);
}
