// Bellman's own scale of ratings, on which the levels are the fixed points.

/** The Elo of each level from 2 to 10 over the one below, as bench/levels.py measures it. */
const GAPS = [230, 193, 179, 241, 137, 245, 166, 137, 269];
const LEVEL_1 = 600;

export const TOP_LEVEL = GAPS.length + 1;
export const OWN_SCALE =
  'Ratings here are on Bellman’s own scale, which its levels set. They do not compare with any site’s.';

/**
 * A level in tenths lies on the line between its neighbours, and the first line runs on below 1.
 * @param {number} level
 */
export function ratingOfLevel(level) {
  const whole = Math.max(1, Math.min(TOP_LEVEL - 1, Math.floor(level)));
  const base = GAPS.slice(0, whole - 1).reduce((sum, gap) => sum + gap, LEVEL_1);
  return Math.round(base + (level - whole) * GAPS[whole - 1]);
}

/** Every level that the engine can play: it has no tenths between the last two. */
const LEVELS = [...Array(10 * (TOP_LEVEL - 2) + 1).keys()]
  .map((tenths) => (10 + tenths) / 10)
  .concat(TOP_LEVEL);

/** @param {number} rating */
export function levelNearest(rating) {
  const distance = (/** @type {number} */ level) => Math.abs(ratingOfLevel(level) - rating);
  return LEVELS.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}
