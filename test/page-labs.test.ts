// The three labs, in a real browser.

import { expect, test } from "vitest";
import { json, scratchFile, snailfair } from "./command.ts";
import { button, downloaded, link, open, openAt, showPanel, tabTo, textOf } from "./page.ts";

async function figures(page, title) {
  const chart = page.locator("figure", { hasText: title }).first();
  await chart.locator("summary").click();
  await chart.locator("table").waitFor();
  return chart.locator("table").innerText();
}

const LABS = [
  {
    stall: "race?rules=sprint",
    command: "race --rules sprint",
    who: "Tortoise",
    truth:
      /Hare is the favourite, and wins 58.5%.*For Tortoise you guessed 30%, and the true chance is 40.9%/s,
    picture: /From 18\d squares it is Tortoise.*Tortoise\s+0.60.*Hare\s+0.50/s,
    edit: (page) => page.getByLabel("Squares in the course").fill("190"),
    edited: "Tortoise is the favourite, and wins 50.2%",
  },
  {
    stall: "snails?rules=two-dice",
    command: "snails --rules two-dice",
    who: "Six",
    truth:
      /Snail 7 is the favourite, and wins 41.5%.*For Snail 6 you guessed 30%, and the true chance is 20.2%/s,
    picture: /Snail 7 moves on 6\/36 \(16.7%\) of turns, and wins 41.5%.*36 rolls/s,
    edit: (page) => page.getByLabel("Steps for every snail").fill("1"),
    edited: "Snail 7 is the favourite, and wins 16.7%",
  },
  {
    stall: "dice?a=6&b=6",
    command: "dice 6 6",
    truth: /1\/36.*36 rolls on average. You guessed 30/s,
    picture: /Median 25.*Mean 36.*median below the mean/s,
    edit: (page) =>
      page.getByRole("group", { name: "First target" }).getByRole("radio", { name: "2" }).click(),
    edited: "1/18",
  },
];

test.each(LABS)(
  "the five steps of $command",
  async ({ stall, command, who, truth, picture, edit, edited }) => {
    const page = await open(`#/${stall}&seed=demo&speed=instant`);
    await link(page, "Odds lab").click();
    if (who) await page.getByLabel("Who wins most often?").selectOption(who);
    await page
      .getByLabel(/how many/i)
      .first()
      .fill("30");

    for (const more of ["1", "10", "100", "1,000"]) await button(page, `Run ${more}`).click();
    await textOf(page, ".so-far").toMatch(/^1,111 \w+ so far/);
    const run = `simulate ${command} --seed demo --trials 1111`;
    const tally = who ? await figures(page, "Who won") : "";
    await showPanel(page, "Watch");
    expect(await downloaded(page, "Download the trials as CSV")).toBe(
      `\ufeff${snailfair(`${run} --csv`).out}`,
    );
    const { racers, longest, meanTurns } = json(run);
    for (const [place, { name, wins }] of racers.entries())
      expect(tally).toContain(`\n${who === "Six" ? place + 1 : name}\t${wins}\t`);
    await textOf(page).toContain(`took ${Number(meanTurns.toFixed(1))} `);
    expect(await page.locator(".diamond, .mark").count()).toBe(0);
    await textOf(page).not.toContain("True odds");

    await showPanel(page, "Why?");
    await tabTo(page, button(page, "Reveal"));
    await page.keyboard.press("Enter");
    await textOf(page, ".reveal").toMatch(truth);
    await textOf(page, ".reveal").toContain(
      "as close to the true odds as chance would lead us to expect",
    );
    await textOf(page).toMatch(picture);
    if (who === "Six") {
      await showPanel(page, "The bet");
      await textOf(page).toMatch(/gains 397.6 cents.*reaching 400.00/s);
    }
    await showPanel(page, "Watch");

    const offers = (await page.locator(".offers li").allInnerTexts()).slice(0, 4);
    expect(offers[1]).toMatch(
      new RegExp(`Trial ${longest.trial.toLocaleString("en")}: .*${longest.turns} `),
    );
    for (const offer of offers) {
      const [, name, winner = "", length] = /^(.*)\s+Trial [\d,]+: (?:([\w ]+), )?(\d+ \w+)$/.exec(
        offer,
      );
      await link(page, name).click();
      await textOf(page, ".announcer").toMatch(new RegExp(`${winner}.* ${length}`));
      await link(page, "Back to the lab").click();
    }
    await showPanel(page, "Change the rules");
    await textOf(page, ".so-far").toContain("1,111");
    await textOf(page, ".reveal").toMatch(truth);

    await edit(page);
    await textOf(page, ".reveal").toContain(edited);
    await textOf(page, ".so-far").toMatch(/^0 /);
  },
);

test("any trial can be watched by its number, and Back returns", async () => {
  const page = await openAt("Watch", "#/race/lab?rules=sprint&seed=demo&trials=10&speed=instant");
  await page.getByLabel("Trial number").fill("5000");
  await button(page, "Watch").click();
  const { winners, turns } = json("race --rules sprint --seed txwpmdbm-5000");
  await textOf(page, ".announcer").toContain(`${winners[0]} wins after ${turns} ticks`);
  await page.goBack();
  await textOf(page, ".so-far").toBe("10 races so far");
});

test("a run can be stopped, and what it has is the command line's", async () => {
  const page = await open("#/race/lab?seed=demo&trials=100000000");
  await textOf(page, "figcaption").toMatch(/\d,\d{3} races/);
  await button(page, "Stop").click();
  await textOf(page, ".so-far").toContain("so far");
  const trials = (await page.locator(".so-far").innerText()).replace(/\D/g, "");
  const [tortoise] = json(`simulate race --seed demo --trials ${trials}`).racers;
  expect(await figures(page, "Who won")).toContain(
    `Tortoise\t${tortoise.wins.toLocaleString("en")}\t`,
  );
});

test("a mistake shows beside its cell, and nothing typed is lost", async () => {
  const page = await openAt("Change the rules", "#/race/lab?seed=demo&trials=10");
  const cell = page.getByLabel("Squares, row 2");
  await cell.fill("6 sideways");
  await textOf(page, `#${await cell.getAttribute("aria-describedby")}`).toContain("not a move");
  await link(page, "Play the game").click();
  await button(page, "Start").waitFor();
  await page.goBack();
  expect(await cell.inputValue()).toBe("6 sideways");
  await textOf(page, ".so-far").toBe("10 races so far");
  await page.getByLabel(/paste a table/).fill("racer,chance,squares\nA,90%,1\nB,1,1");
  await button(page, "Use this table").click();
  await textOf(page, "#editor").toContain('"A" total 90%');
  expect(await page.getByLabel(/paste a table/).inputValue()).toContain("A,90%");
});

test("an edited table is one game in a link, in a file and on the command line", async () => {
  const page = await openAt("Change the rules", "#/race/lab?seed=demo");
  await page.getByLabel("Racer, row 1").evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      "text",
      "Animal\tChance\tDistance\n<i>Fox</i>\t1/3\t7 forward\n\t2/3\t1 back\n=Toad\t100%\t1\n",
    );
    cell.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await page.getByLabel("Squares in the course").fill("50");
  await button(page, "Add a row").click();
  for (const [heading, text] of [
    ["Racer", "Émeu"],
    ["Chance", "1"],
    ["Squares", "1"],
  ])
    await page.getByLabel(`${heading}, row 4`).fill(text);
  const table = await downloaded(page, "Save the table");
  expect(table).toBe(
    "\ufeffracer,move,weight,squares,length,laps\n<i>Fox</i>,,1,7,50,2\n<i>Fox</i>,,2,-1,,\n'=Toad,,1,1,,\nÉmeu,,1,1,,\n",
  );
  const { winners, turns } = json(`race --seed demo --rules ${scratchFile("mine.csv", table)}`);

  await link(page, "Play the game").click();
  await button(page, "Share this exact game").click();
  const shared = await page.locator(".copied").inputValue();
  const other = await open("");
  await other.getByLabel("Open a link").fill(shared.replace(/^[^#]*/, "file:///D:/elsewhere.html"));
  await button(other, "Open").click();
  await button(other, "Skip to the finish").click();
  await textOf(other, ".announcer").toContain(`${winners[0]} wins after ${turns} ticks`);
  expect(await other.locator("main i").count()).toBe(0);
});

test("the editor takes names as they are typed, and guesses nothing", async () => {
  const page = await openAt("Change the rules", "#/snails/lab");
  for (const [row, name] of ["Total", "Ditto", "Steps 5"].entries())
    await page.getByLabel(`Snail, row ${row + 1}`).fill(name);
  await link(page, "Play the game").click();
  await textOf(page, ".question").toMatch(/Bet on Total\s+Bet on Ditto\s+Bet on Steps 5/);
});

test("a table can be opened from a file", async () => {
  const page = await openAt("Change the rules", "#/snails/lab");
  await button(page, "Reveal").click();
  const choose = (text) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "t.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  await choose("snail;chance;steps\r\nZo\xeb;1/3;2\r\nBl\xe9;2/3;2");
  await textOf(page, ".reveal").toContain("Blé is the favourite, and wins 74.1%");
  await choose(snailfair("rules sprint").out);
  await textOf(page, "#editor").toContain("Open it in the Tortoise and Hare lab");
});

test("a workbook opens, a table with no course keeps the one set, and ties follow a renamed racer", async () => {
  const snails = await openAt("Change the rules", "#/snails/lab");
  await snails.locator("#editor [type=file]").setInputFiles("test/workbooks/formulas.xlsx");
  await textOf(snails, "#editor").toMatch(/3 snails, 3 steps.*The sheet "Snails"/s);
  const page = await openAt("Change the rules", "#/race/lab?rules=sprint");
  await page.getByLabel(/paste a table/).fill("Fox Dash 100% +1\nToad Hop 100% +1");
  await button(page, "Use this table").click();
  await textOf(page, "#editor").toMatch(/does not give the length or the laps.*70 squares, 1 lap/);
  await page.getByLabel("Ties go to").selectOption("Toad");
  await page.getByLabel("Racer, row 2").pressSequentially("s");
  await expect.poll(() => page.url()).toMatch(/ties.*sToad|Toads/);
  await page.reload();
  await button(page, "Reveal").click();
  await textOf(page, ".reveal").toMatch(/(sToad|Toads) is the favourite, and wins 100%/);
});

test("a stale result never replaces a newer one", async () => {
  // Workers here cannot be ended, and the first one's answers are held until the test lets them go.
  const holdFirstWorkers = () => {
    Worker.prototype.terminate = () => {};
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (message) {
      if (message.type === "RELEASE") return;
      if (!JSON.stringify(message).includes('"length":70,')) return post.call(this, message);
      window.held.push(
        () =>
          new Promise((done) => {
            this.addEventListener("message", done);
            post.call(this, message);
          }),
      );
    };
  };
  const page = await open("#/race/lab?rules=sprint&trials=100", {
    before: (page) => page.addInitScript(holdFirstWorkers),
  });
  await button(page, "Reveal").click();
  await showPanel(page, "Why?");
  await expect.poll(() => page.evaluate(() => window.held.length)).toBe(3);
  await showPanel(page, "Change the rules");
  await page.getByLabel("Squares in the course").fill("190");
  await textOf(page, ".reveal").toContain("Tortoise is the favourite, and wins 50.2%");
  await page.evaluate(() => Promise.all(window.held.map((release) => release())));
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.locator(".editing").innerText()).toMatch(
    /Tortoise is the favourite, and wins 50.2%.*\b0 races so far/s,
  );
});

test("rules too heavy to calculate say so, and can still be simulated", async () => {
  const page = await open("#/race/lab?length=10000&laps=20");
  await button(page, "Reveal").click();
  await button(page, "Run 10").click();
  await textOf(page, ".reveal").toContain("too long to calculate");
  await textOf(page, ".so-far").toBe("10 races so far");
});

test("a link to other rules does not give its answer away", async () => {
  const page = await open("#/snails/lab");
  await button(page, "Reveal").click();
  await textOf(page, ".reveal").toContain("33.3%");
  await page.getByLabel("Open a link").fill("#/snails/lab?rules=two-dice");
  await button(page, "Open").click();
  await textOf(page).toContain("two-dice (12 snails");
  expect(await button(page, "Reveal").count()).toBe(1);
});

test("a racer is renamed in one edit, and a replaced table or a removed row can be had back", async () => {
  const page = await openAt("Change the rules", "#/race/lab");
  const cell = (name) => page.getByLabel(name).inputValue();
  await page.getByLabel("Racer, row 4").fill("Max");
  await textOf(page, "#editor select").toMatch(/Tortoise\s+Max$/);
  await button(page, "Remove row 4").click();
  expect([await cell("Racer, row 4"), await cell("Move, row 4")]).toEqual(["Max", "Big hop"]);
  await button(page, "Use sprint").click();
  await textOf(page).toContain("sprint (70 squares");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await textOf(page).toContain("custom (640 squares");
  expect([await cell("Racer, row 4"), await cell("Move, row 4")]).toEqual(["Max", "Sleep"]);
});
