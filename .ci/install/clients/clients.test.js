// Real clients, each in an empty home with no account and no network.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { start } from "../../clients/rig.js";
import { built, dist, installArchive, key, readJSON, root, startMachine } from "../rig.js";

const skills = readdirSync(join(root, ".plugins/claude/skills"));
const quiet = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", COPILOT_AUTO_UPDATE: "false", GEMINI_CLI_TRUST_WORKSPACE: "true" };

// listed matches what `mcp list` says of the server. Codex and Copilot CLI list it without starting it.
const clients = [
  {
    id: "claude-code", command: "claude", listed: /sugra.* Connected/,
    async installPlugin(run, marketplace) {
      for (const folder of [marketplace, join(marketplace, ".plugins/claude")]) await run("plugin", "validate", "--strict", folder);
      await run("plugin", "marketplace", "add", marketplace);
      await run("plugin", "install", "sugra@sugra-go");
      assertSkills(await run("plugin", "details", "sugra"));
    },
  },
  {
    id: "codex", command: "codex", listed: /sugra .*SUGRA_API_KEY.* enabled/,
    async installPlugin(run, marketplace) {
      await run("plugin", "marketplace", "add", marketplace);
      await run("plugin", "add", "sugra@sugra-go");
      assertSkills(await run("debug", "prompt-input"));
    },
  },
  {
    id: "gemini", command: "gemini", listed: /sugra.* Connected/,
    installPlugin: (run, marketplace) => installExtension(run, join(marketplace, ".plugins/gemini")),
  },
  {
    id: "copilot", command: "copilot", listed: /sugra/,
    async installPlugin(run, marketplace) {
      await run("plugin", "marketplace", "add", marketplace);
      assert.match((await run("plugin", "install", "sugra@sugra-go")).output, new RegExp(`${skills.length} skills`));
    },
  },
];

async function installExtension(run, folder) {
  await run("extensions", "validate", folder);
  await run("extensions", "install", folder, "--consent", "--skip-settings");
  assertSkills(await run("extensions", "list"));
}

function assertSkills({ output }) {
  for (const skill of skills) assert.ok(output.includes(skill), `${skill} is not in ${output}`);
}

let machine;
before(async () => {
  machine = await startMachine();
  for (const { command } of clients) symlinkSync(join(import.meta.dirname, "node_modules/.bin", command), join(machine.bin, command));
});
after(() => machine?.stop());

for (const { id, command, listed, installPlugin } of clients) {
  const assertListed = async (user) => assert.match((await user.run(command, "mcp", "list")).output, listed);

  describe(id, () => {
    test("takes the entry that setup writes", async () => {
      const user = machine.newUser(quiet);
      await user.run(await installArchive(user), "setup", id, "--write");
      await assertListed(user);
    });

    test("takes the command that setup prints, which leaves --write nothing to do", async () => {
      const user = machine.newUser(quiet);
      const program = await installArchive(user);
      const { stdout, output } = await user.run(program, "setup", id);
      assert.ok(!output.includes(key));
      await user.run("sh", "-c", stdout);
      await assertListed(user);
      assert.match((await user.run(program, "setup", id, "--write")).stderr, /nothing was changed/);
    });

    test("takes the command on a running server's page", async (t) => {
      const user = machine.newUser(quiet);
      const server = await start({}, await installArchive(user));
      t.after(server.stop);
      const page = await (await fetch(new URL("/", server.url))).text();
      await user.run("sh", "-c", page.match(new RegExp(`id="${id}".*?<pre>(.*?)</pre>`, "s"))[1].replaceAll("&#34;", '"'));
      await assertListed(user);
    });

    test("takes the repository's plugin, which starts the npm package", async () => {
      const user = machine.newUser(quiet);
      await installPlugin((...args) => user.run(command, ...args), root);
      // A first run of npx can outlast the few seconds that `mcp list` waits.
      await user.run("npx", ...readJSON(root, ".plugins/claude/.mcp.json").mcpServers.sugra.args, "--version");
      await assertListed(user);
    });

    test("takes the release's plugin, which starts the program on the PATH", async () => {
      const user = machine.newUser(quiet);
      await installArchive(user);
      user.env.PATH += delimiter + user.home;
      execFileSync("unzip", ["-q", join(dist, "sugra-plugins_*.zip"), "-d", user.home]);
      await installPlugin((...args) => user.run(command, ...args), join(user.home, "sugra-plugins"));
      await assertListed(user);
    });
  });
}

test("gemini takes the extension that holds the program", async () => {
  const user = machine.newUser(quiet);
  await user.run("tar", "-xzf", built(`${process.platform}.${process.arch}.sugra-gemini-extension.tar.gz`), "--one-top-level=extension");
  await installExtension((...args) => user.run("gemini", ...args), join(user.home, "extension"));
  assert.match((await user.run("gemini", "mcp", "list")).output, /sugra.* Connected/);
});
