// The scenarios of the MCP conformance suite that apply to any server. The others want its own test tools.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { start } from "./rig.js";

const suite = fileURLToPath(new URL("node_modules/.bin/conformance", import.meta.url));

let rig;
before(async () => (rig = await start()));
after(() => rig?.stop());

for (const scenario of [
  "server-initialize",
  "ping",
  "tools-list",
  "resources-list",
  "prompts-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
]) {
  test(scenario, async () => {
    const args = [suite, "server", "--url", rig.url, "--scenario", scenario];
    const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 60_000 }).catch((error) =>
      assert.fail(`${error.message}\n${error.stdout}`),
    );
    assert.match(stdout, /Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
  });
}
