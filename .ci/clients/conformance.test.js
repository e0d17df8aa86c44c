// The scenarios of the MCP conformance suite that apply to any server. The others want its own test tools.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { key, start } from "./rig.js";

const suite = fileURLToPath(new URL("node_modules/.bin/conformance", import.meta.url));

// The suite sends no token.
let rig;
before(async () => (rig = await start({ SUGRA_API_KEY: key, SUGRA_MCP_KEY_FALLBACK: "1" })));
after(() => rig?.stop());

const inBoth = ["tools-list", "resources-list", "prompts-list", "server-sse-multiple-streams", "dns-rebinding-protection"];
const scenarios = {
  "2025-11-25": [...inBoth, "server-initialize", "server-session-lifecycle", "ping"],
  "2026-07-28": [
    ...inBoth,
    "server-stateless",
    "caching",
    "http-header-validation",
    "sep-2164-resource-not-found",
    "input-required-result-unsupported-methods",
  ],
};

for (const [version, names] of Object.entries(scenarios)) {
  for (const scenario of names) {
    test(`${scenario} on ${version}`, async () => {
      const args = [suite, "server", "--url", rig.url, "--scenario", scenario, "--spec-version", version];
      const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 60_000 }).catch((failure) => failure);
      // Some checks of server-stateless want a test tool too, and fail for that alone.
      const untestable = stdout.match(/Error: Not testable: server does not list the diagnostic tool/g)?.length ?? 0;
      assert.match(stdout, new RegExp(`Passed: [1-9]\\d*/\\d+, ${untestable} failed, 0 warnings`));
    });
  }
}
