import { languages } from "./scripts/catalogues.js";
import { wasm } from "./scripts/wasm.js";

export default {
  plugins: [wasm, languages()],
  test: {
    include: ["src/**/*.test.ts", "test/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    restoreMocks: true,
    // Tests spend much of their time waiting for a browser or a command, so every core is used.
    maxWorkers: "100%",
    // These only end a hang. No test asserts how long something takes.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
};
