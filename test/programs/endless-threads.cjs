// Loaded ahead of the command. Any thread that it starts then works for ever.
const { isMainThread } = require("node:worker_threads");

while (!isMainThread);
