// Bundled in place of `assert`, of which the lock library needs only this. Node's own takes milliseconds to load.
exports.equal = (actual, expected, message) =>
  actual === expected || require("node:assert").equal(actual, expected, message);
