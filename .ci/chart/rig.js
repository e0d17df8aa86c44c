// Starts the sandbox, the server and Chromium, and shows results in the chart that the server serves.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { getToolUiResourceUri, RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/app-bridge";
import { build } from "esbuild";
import { chromium } from "playwright-core";

const { SUGRA_MCP_BIN, SUGRA_SANDBOX_BIN, CHROMIUM, SCREENSHOTS } = process.env;
const stops = [];
let client, browser, html, hostScript, madeReply;

export async function start() {
  assert(SUGRA_MCP_BIN && SUGRA_SANDBOX_BIN, "set SUGRA_MCP_BIN and SUGRA_SANDBOX_BIN to the built programs");
  const sandbox = spawn(SUGRA_SANDBOX_BIN, ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  stops.push(() => sandbox.kill());
  const ended = once(sandbox, "exit").then(() => [""]);
  const [line] = await Promise.race([once(createInterface(sandbox.stdout), "line"), ended]);
  const [sandboxURL] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? assert.fail("the sandbox printed no address");

  // The API is the sandbox, but for a reply that a test has made.
  const api = createServer(async (request, response) => {
    const reply = madeReply ? Response.json(madeReply) : await fetch(sandboxURL + request.url, { headers: { "x-api-key": request.headers["x-api-key"] } });
    response.writeHead(reply.status, { "content-type": "application/json" }).end(await reply.text());
  }).listen(0, "127.0.0.1");
  stops.push(() => api.close());
  await once(api, "listening");
  const base = `http://127.0.0.1:${api.address().port}`;
  const exports = await mkdtemp(join(tmpdir(), "chart-test-"));
  stops.push(() => rm(exports, { recursive: true }));

  client = new Client({ name: "chart-test", version: "1" });
  stops.push(() => client.close());
  const env = { SUGRA_API_BASE: base, SUGRA_APP_URL: base, SUGRA_API_KEY: "sugra_chart_test", SUGRA_MCP_UI_WIDGETS: "1", SUGRA_MCP_EXPORT_DIR: exports };
  await client.connect(new StdioClientTransport({ command: SUGRA_MCP_BIN, env, stderr: "ignore" }));
  const { tools } = await client.listTools();
  const { contents } = await client.readResource({ uri: getToolUiResourceUri(tools.find((tool) => tool.name === "call_endpoint")) });
  assert.equal(contents[0].mimeType, RESOURCE_MIME_TYPE);
  html = contents[0].text;

  const bundle = await build({ entryPoints: [fileURLToPath(new URL("host.js", import.meta.url))], bundle: true, write: false });
  hostScript = bundle.outputFiles[0].text;
  browser = await chromium.launch({
    executablePath: CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
  stops.push(() => browser.close());
}

export async function stop() {
  for (const one of stops.reverse()) await one();
}

// call returns what a host gives the chart: a real call's arguments and result.
export async function call(input, name = "call_endpoint") {
  return { input, result: await client.callTool({ name, arguments: input }) };
}

// made is a call that the API answers with that body, for a shape that the sandbox lacks.
export async function made(body, input) {
  madeReply = body;
  try {
    return await call({ operation_id: "bis_cb_rates", fresh: true, ...input });
  } finally {
    madeReply = undefined;
  }
}

// open mounts the chart for one test, which fails if the page logs an error or asks for anything.
export async function open(t, { width = 680, can = { downloadFile: {}, serverTools: {}, serverResources: {} }, ...hostContext } = {}) {
  const page = await browser.newPage({ viewport: { width, height: 640 } });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => problems.push(`requested ${request.url()}`));
  await page.route("**", (route) => route.abort());
  await page.exposeFunction("server", (method, params) => client[method](params));
  await page.addScriptTag({ content: hostScript });
  await page.evaluate((given) => mount(...given), [html, { theme: "light", ...hostContext }, can]);
  const frame = page.frames()[1];
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });

  let shots = 0;
  // The chart takes messages in order, so its answer to a ping means that it has taken those before.
  async function settle() {
    await page.evaluate(() => bridge.request({ method: "ping" }));
    const height = await frame.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height));
    await page.waitForFunction((height) => document.querySelector("iframe").clientHeight === height, height);
    if (SCREENSHOTS) await page.locator("iframe").screenshot({ path: `${SCREENSHOTS}/${t.name.replace(/\W+/g, "-")}-${++shots}.png` });
  }
  return {
    page, frame, settle,
    text: (selector) => frame.locator(selector).innerText(),
    reading: async () => (await frame.locator("#readout li, #date").allTextContents()).map((text) => text.trim()).join(" · "),
    texts: (selector) => frame.locator(selector).allTextContents(),
    async show({ input = {}, result }) {
      await page.evaluate(async ([input, result]) => {
        await bridge.sendToolInput({ arguments: input });
        await bridge.sendToolResult(result);
      }, [input, result]);
      await settle();
    },
    async download() {
      await frame.locator("#download").click();
      return (await page.waitForFunction(() => downloads.pop())).jsonValue();
    },
    // lines returns the points of each line drawn; starts is true where a stroke begins.
    async lines() {
      const paths = await frame.locator("#chart:not([hidden]) path.line").evaluateAll((all) => all.map((path) => path.getAttribute("d")));
      return paths.map((d) => [...d.matchAll(/([ML])([^ ]+) ([^ML]+)/g)].map(([, step, x, y]) => ({ starts: step === "M", x: +x, y: +y })));
    },
  };
}
