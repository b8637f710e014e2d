import assert from "node:assert/strict";
import { test } from "node:test";
import { inFormsWords, problemsAt, withKey } from "../../src/homegame/web/form/fields.js";

test("a changed key keeps its place, and an undefined one is left out", () => {
  assert.deepEqual(Object.entries(withKey({ a: 1, b: 2 }, "a", 0)), [["a", 0], ["b", 2]]);
  assert.deepEqual(withKey({ a: 1, b: 2 }, "a", undefined), { b: 2 });
});

test("a part shows the problems inside it, but for those that have a field of their own", () => {
  const problems = [["steps"], ["steps", 0], ["steps", 0, "deal"], ["steps", 0, "who"]].map((path) => ({ path }));
  assert.deepEqual(problemsAt(problems, ["steps", 0], ["deal"]), [problems[1], problems[3]]);
});

test("a form calls a key by its label, and leaves out advice on what to type", () => {
  const problem = { cause: 'the file lacks the key "name"', suggestion: "add it", in_form: "fill in {name}" };
  assert.equal(inFormsWords(problem, { name: { label: "Its name" } }), "Fill in “Its name”.");
  assert.equal(inFormsWords(problem, {}), "Fill in “name”.");
});

test("a player's own words in a cause are never taken for a key", () => {
  const problem = { cause: 'there is no option "name" or "{name}"', suggestion: "", in_form: "" };
  assert.equal(inFormsWords(problem, { name: { label: "Its name" } }), 'There is no option "name" or "{name}".');
});
