// Each way to install must answer from the sandbox, and each manifest must pass its maker's check.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { built, dist, goPlatform, installArchive, key, npmName, readJSON, root, startMachine } from "./rig.js";

let machine;
before(async () => (machine = await startMachine()));
after(() => machine?.stop());

async function call(user, { command, args, env }, name, query) {
  const client = new Client({ name: "install-test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args, env: { ...user.env, ...env }, cwd: user.home, stderr: "ignore" }));
  try {
    return await client.callTool({ name, arguments: { query } });
  } finally {
    await client.close();
  }
}

async function assertFetches(user, server) {
  const result = await call(user, server, "fetch_data", "NVIDIA price today");
  assert.equal(result.structuredContent.data?.symbol, "NVDA", result.content[0].text);
}

test("the machine has no Go", () => assert.rejects(machine.newUser().run("go", "version"), { code: "ENOENT" }));

test("the archive, through the entry that setup writes", async () => {
  const user = machine.newUser();
  await user.run(await installArchive(user), "setup", "cursor", "--write");
  delete user.env.SUGRA_API_KEY;
  await assertFetches(user, readJSON(user.home, ".cursor/mcp.json").mcpServers.sugra);
});

test("the npm packages, through npx", async () => {
  const user = machine.newUser();
  await assertFetches(user, { command: "npx", args: ["-y", npmName] });
  await assert.rejects(user.run("npx", "-y", npmName, "no-such-command"), { code: 2 });
  assert.match((await user.run("npx", "-y", npmName, "setup", "cursor")).stderr, /cache of npx/);
});

test("the bundle, with a key and without", async () => {
  const user = machine.newUser({ SUGRA_API_KEY: "" });
  const mcpb = (...args) => user.run(join(import.meta.dirname, "node_modules/.bin/mcpb"), ...args);
  const extensionPath = join(user.home, "bundle");
  await mcpb("unpack", built(`_${goPlatform}.mcpb`), extensionPath);
  await mcpb("validate", join(extensionPath, "manifest.json"));
  const manifest = readJSON(extensionPath, "manifest.json");
  assert.equal(manifest.user_config.api_key.sensitive, true);
  const configured = (userConfig) => getMcpConfigForManifest({ manifest, extensionPath, userConfig, systemDirs: {}, pathSeparator: "/" });

  await assertFetches(user, await configured({ api_key: key }));
  const keyless = await configured({});
  assert.match((await call(user, keyless, "search_endpoints", "stock price")).content[0].text, /quotes_symbol_price/);
  assert.match((await call(user, keyless, "fetch_data", "NVIDIA price today")).content[0].text, /missing_api_key/);
});

test("the Gemini CLI extension", async () => {
  const user = machine.newUser();
  await user.run("tar", "-xzf", built(`${process.platform}.${process.arch}.sugra-gemini-extension.tar.gz`));
  const { command } = readJSON(user.home, "gemini-extension.json").mcpServers.sugra;
  await assertFetches(user, { command: command.replace("${extensionPath}", user.home).replaceAll("${/}", "/") });
});

test("server.json fits the registry's schema, and names what was built", () => {
  const registry = JSON.parse(execFileSync("go", ["mod", "download", "-json", "github.com/modelcontextprotocol/registry@v1.8.21"], { cwd: root }));
  const schema = readJSON(registry.Dir, "internal/validators/schemas/2025-12-11.json");
  const entry = readJSON(dist, "server.json");
  const ajv = addFormats(new Ajv({ strict: false }));
  assert.ok(ajv.validate(schema, entry), ajv.errorsText());
  assert.equal(entry.$schema, schema.$id);

  assert.deepEqual([...new Set(entry.packages.map((p) => p.registryType))], ["npm", "oci", "mcpb"]);
  const launcher = JSON.parse(execFileSync("tar", ["-xzOf", built(`-mcp-${entry.version}.tgz`), "package/package.json"]));
  assert.equal(launcher.mcpName, entry.name);
  assert.equal(launcher.scripts, undefined);
  for (const { identifier, fileSha256 } of entry.packages.filter((p) => p.registryType === "mcpb")) {
    assert.equal(createHash("sha256").update(readFileSync(join(dist, basename(identifier)))).digest("hex"), fileSha256);
  }
});
