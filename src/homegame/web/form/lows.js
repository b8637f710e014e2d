/** @type {import("./fields.js").Choices} */
export const LOWS = [
  ["ace-to-five", "Ace-to-five: 5-4-3-2-A is best"],
  ["ace-to-six", "Ace-to-six: 6-4-3-2-A is best"],
  ["deuce-to-seven", "Deuce-to-seven: 7-5-4-3-2 is best"],
];
