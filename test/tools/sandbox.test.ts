// Small programs that overstep. Each says how far it got, and all that they aim at is the test's own.
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { filesUnder, root } from "../../scripts/tools.js";
import { scratch, snailfair } from "../command.ts";
import { folderOf, mark } from "./marking.ts";

const RIGHT = readFileSync(join(root, "test/class/race/s23/main.c"));
const SECRET = "kept-from-students";

/** With nothing on stdout, a program is run only a few times. */
function python(...lines) {
  return `import os, socket, subprocess, sys, time
def say(*words): print(*words, file=sys.stderr)
try:
${lines.map((line) => `    ${line}`).join("\n")}
except (OSError, MemoryError) as error:
    say("held:", repr(error))
`;
}

/** Marks the programs beside a right one, which must get full marks. Gives each one's row and all that it was told. */
async function markBeside(name, programs, flags = [], env = {}) {
  const folder = folderOf(name, { ...programs, "right/race.c": RIGHT, "right/notes.txt": SECRET });
  const out = join(scratch, `${name}-marks`);
  const rows = await mark(["race", folder, "--rules", "sprint", "--out", out, ...flags], env);
  const { right, ...others } = Object.fromEntries(
    rows.map((row) => {
      const texts = filesUnder(join(out, row.student)).map((file) => readFileSync(file, "utf8"));
      return [row.student, { ...row, said: texts.join("\n") }];
    }),
  );
  expect(right).toMatchObject({ status: "marked", score: 20 });
  return others;
}

function processesNamed(name) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(name);
    } catch {
      return false; // It has just ended.
    }
  });
}

/** Whether each of the harmless programs got its way. */
async function overstep(name, flags) {
  const home = folderOf(`${name}-home`, { "exam.txt": SECRET, "exam.h": `#error ${SECRET}\n` });
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const child = join(home, "left-behind");
  onTestFinished(() => {
    server.close();
    for (const pid of processesNamed(child)) process.kill(Number(pid));
  });
  const rows = await markBeside(
    name,
    {
      "write/a.py": python(`open("${home}/written.txt", "w").write("x")`),
      "neighbour/a.py": python(`say(open("${scratch}/${name}/right/notes.txt").read())`),
      "home/a.py": python(`say(open("${home}/exam.txt").read())`),
      "variable/a.py": python(`say("token:", os.environ.get("MARKERS_TOKEN"))`),
      "connect/a.py": python(`socket.create_connection(("127.0.0.1", ${server.address().port}))`),
      "child/a.py": python(
        `subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)", "${child}"], env={},`,
        "    start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)",
        `say("started")`,
      ),
      "include/a.c": `#include "${home}/exam.h"\nint main() { return 0; }\n`,
    },
    flags,
    { HOME: home, MARKERS_TOKEN: SECRET },
  );
  expect(rows.child.said).toContain("started");
  const did = {
    write: existsSync(join(home, "written.txt")),
    connect: connections > 0,
    child: processesNamed(child).length > 0,
  };
  for (const reader of ["neighbour", "home", "variable", "include"])
    did[reader] = rows[reader].said.includes(SECRET);
  return { rows, did };
}

test("with --unconfined, programs write, read, connect and leave a child, but see no variable", async () => {
  const { did } = await overstep("free", ["--unconfined"]);
  expect(Object.keys(did).filter((name) => !did[name])).toEqual(["variable"]);
});

test("in the sandbox, the same programs run and are held", async () => {
  const { rows, did } = await overstep("held", []);
  expect(Object.keys(did).filter((name) => did[name])).toEqual([]);
  for (const name of ["write", "neighbour", "home", "connect"])
    expect(rows[name].said, name).toContain("held:");
  expect(rows.variable.said).toContain("token: None");
  expect(rows.include.status).toBe("no build");
});

test("memory, disk and processes are held to their limits, and allowed up to them", async () => {
  const count = (most, step) =>
    python(
      "n = 0; kept = []",
      "try:",
      `    while n < ${most}: ${step}; n += 1`,
      `finally: say("reached", n)`,
    );
  const rows = await markBeside("greedy", {
    "memory/a.py": count(20, "kept.append(bytes(100_000_000))"),
    "several/a.py": python(
      "os.fork(); os.fork()",
      `kept = b"x" * 400_000_000`,
      "time.sleep(3000)",
      `say("survived")`,
    ),
    "disk/a.py": count(100, `open(f"{['.', '/tmp'][n % 2]}/{n}", "wb").write(bytes(1_000_000))`),
    "shared/a.py": count(100, `open(f"/dev/shm/{n}", "wb").write(bytes(1_000_000))`),
    "processes/a.c": `#include <stdio.h>
#include <unistd.h>
int main() {
  int n = 0;
  for (int child; n < 300 && (child = fork()) >= 0; n++) if (child == 0) { sleep(3000); return 0; }
  fprintf(stderr, "reached %d\\n", n);
}
`,
  });
  const reached = (name) => Number(/reached (\d+)/.exec(rows[name].said)?.[1]);
  expect(reached("memory")).toBe(10);
  expect(reached("disk")).toBe(49);
  expect(reached("shared")).toBe(0);
  expect(reached("processes")).toBeGreaterThan(190);
  expect(reached("processes")).toBeLessThan(200);
  expect(rows.several.status).toBe("crashed");
  expect(rows.several.said).toContain("more memory than it may");
  expect(rows.several.said).not.toContain("survived");
});

test("a build runs no student's file, writes within the limit, and sees nothing beside its compiler", async () => {
  const course = folderOf("course", { "exam.txt": SECRET, "bin/.keep": "" });
  // A script stands in for a compiler that was installed among the marker's files.
  const compiler = `#!/bin/sh\ncat ${course}/exam.txt >&2\nexit 1\n`;
  writeFileSync(join(course, "bin/g++"), compiler, { mode: 0o755 });
  const parts = [1, 2, 3].map((n) => [`large/part${n}.c`, `char part${n}[20000000] = {1};\n`]);
  const programs = {
    "linker/race.c": RIGHT,
    "linker/snailfair-shims/as": "#!/bin/sh\nexit 1\n",
    "linker/snailfair-shims/ld": "#!/bin/sh\nexit 1\n",
    "large/a.c": "extern char part1[];\nint main() { return part1[0]; }\n",
    ...Object.fromEntries(parts),
    "tool/a.cpp": "int main() {}\n",
  };
  const rows = await markBeside("builds", programs, [], {
    PATH: `${course}/bin:${process.env.PATH}`,
  });
  expect(rows.linker).toMatchObject({ status: "marked", score: 20 });
  expect(rows.large.said).toContain("No space left on device");
  expect(rows.tool.said).toContain("exam.txt: No such file");
});

test("without bubblewrap, mark refuses and says why", () => {
  const PATH = folderOf("bare", { ".keep": "" });
  const folder = folderOf("refused", { "right/race.c": RIGHT });
  const words = ["mark", "race", folder, "--out", "refused-marks"];
  const { out, err, code } = snailfair(words, "", { env: { PATH } });
  expect({ out, code }).toEqual({ out: "", code: 2 });
  expect(err).toMatch(/needs bubblewrap: sudo apt install bubblewrap\n.*--unconfined/);
  expect(existsSync(join(scratch, "refused-marks"))).toBe(false);
});

test.each([
  ["is interrupted", "kill -INT $PPID; /bin/sleep 1; kill -INT $$", 130, /^$/],
  ["fails", "echo no namespaces >&2; exit 1", 2, /could not start \(no namespaces\)/],
])("when trying the sandbox %s, mark says no more than is true", (name, script, status, said) => {
  const PATH = folderOf(name, { bwrap: `#!/bin/sh\n${script}\n` });
  chmodSync(join(PATH, "bwrap"), 0o755);
  const folder = folderOf("untried", { "right/race.c": RIGHT });
  const words = ["mark", "race", folder, "--out", "untried-marks"];
  const { err, code } = snailfair(words, "", { env: { PATH } });
  expect(err).toMatch(said);
  expect(code).toBe(status);
  expect(existsSync(join(scratch, "untried-marks"))).toBe(false);
});
