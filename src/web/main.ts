// The entry point. The page's workers run this same script, so that no code is in the file twice.
if (typeof document === "undefined") import("./lab/worker.ts");
else import("./page.tsx");
