// Every route in every look. `npm test` gives each route one look, and one scan.
import { describe, test } from "vitest";
import { expectFitAndAccessible, LOOKS, ROUTES } from "../routes.ts";

describe.each(ROUTES)("%s", (...route) => {
  test.each(LOOKS)(
    "in $colorScheme at $width by $height it fits and axe finds nothing, before or after a game",
    (look) => expectFitAndAccessible(route, look, { scanBefore: true }),
  );
});
