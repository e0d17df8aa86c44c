// The official TypeScript SDK, on both transports.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ProgressNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { start, typedListing } from "./rig.js";

const gateway = ["call_endpoint", "describe_endpoint", "fetch_data", "search_endpoints"];
const common = ["list_sources", "list_toolsets", "sugra_entity_lookup", "sugra_entity_screen"];
const price = { operation_id: "quotes_symbol_price", params: { symbol: "AAPL" } };

let rig;
before(async () => (rig = await start()));
after(() => rig?.stop());

const transports = {
  stdio: () => new StdioClientTransport({ ...rig.stdio, stderr: "ignore" }),
  http: () => new StreamableHTTPClientTransport(new URL(rig.url), { requestInit: rig.requestInit }),
};

// connect lists the tools too, since only then does the SDK hold results to their outputSchema.
async function connect(t, transport, name = "sdk-test") {
  const client = new Client({ name, version: "1" });
  t.after(() => client.close());
  await client.connect(transport());
  const { tools } = await client.listTools();
  return { client, tools, names: tools.map((tool) => tool.name).sort() };
}

async function call(client, name, args, { isError = false, _meta } = {}) {
  const result = await client.callTool({ name, arguments: args, _meta });
  assert.equal(result.isError ?? false, isError, result.content[0].text);
  assert.equal(result.content.length, 1);
  assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
  return result.structuredContent;
}

for (const [name, transport] of Object.entries(transports)) {
  describe(name, () => {
    test("a standard client gets 8 tools, and calls through the gateway", async (t) => {
      const { client, names } = await connect(t, transport);
      assert.equal(client.getServerVersion().name, "sugra-api");
      assert.deepEqual(names, [...gateway, ...common].sort());
      const { data, meta } = await call(client, "call_endpoint", price);
      assert.equal(data.symbol, "AAPL");
      assert.match(meta.source, /synthetic/);
    });

    test(`openai-mcp gets ${typedListing} tools, and calls a typed one`, async (t) => {
      const { client, names } = await connect(t, transport, "openai-mcp");
      assert.equal(new Set(names).size, typedListing);
      assert.deepEqual(names.filter((name) => [...gateway, ...common].includes(name)), common);
      const { data, meta } = await call(client, "get_price_history", { symbol: "AAPL", period: "1mo", limit: 3 });
      assert.equal(data.data.length, 3);
      assert.equal(meta.quota, undefined);
    });

    test("error results pass the SDK's check against outputSchema", async (t) => {
      const { client, tools } = await connect(t, transport);
      assert.ok(tools.every((tool) => tool.outputSchema?.type === "object"));
      const refused = await call(client, "call_endpoint", { operation_id: "quotes_symbol_prise" }, { isError: true });
      assert.equal(refused.error, "unknown_operation_id");
      assert.ok(refused.did_you_mean.includes("quotes_symbol_price"));
      const failed = await call(client, "get_price_history", { symbol: "AAPL", period: "fortnight" }, { isError: true });
      assert.equal(failed.status_code, 400);
    });

    test("a long reply is cut to the cap, and its cursor gives the page before", async (t) => {
      const { client } = await connect(t, transport);
      const history = { operation_id: "quotes_symbol_historical", params: { symbol: "AAPL", period: "max" } };
      const newest = await call(client, "call_endpoint", history);
      assert.ok(JSON.stringify(newest).length <= 18_000);
      const older = await call(client, "call_endpoint", { ...history, cursor: newest.meta.next_cursor });
      assert.ok(older.data.data.at(-1).date < newest.data.data[0].date);
    });

    test("each reports its progress", async (t) => {
      const { client } = await connect(t, transport);
      // Not onprogress: the SDK drops a notification that it reads together with the result.
      const seen = [];
      client.setNotificationHandler(ProgressNotificationSchema, ({ params }) => void seen.push(params));
      const symbols = ["AAPL", "MSFT", "NVDA"];
      const each = { operation_id: price.operation_id, each: { symbol: symbols } };
      const { data } = await call(client, "call_endpoint", each, { _meta: { progressToken: "quotes" } });
      assert.deepEqual(data.map((item) => item.result.data.symbol), symbols);
      assert.deepEqual(seen, [1, 2, 3].map((progress) => ({ progressToken: "quotes", progress, total: 3 })));
    });

    test("every prompt can be got", async (t) => {
      const { client } = await connect(t, transport);
      const { prompts } = await client.listPrompts();
      assert.equal(prompts.length, 6);
      const values = { symbol: "NVDA", country: "Japan", name: "Acme", sector_a: "energy", sector_b: "utilities", lat: "59.9", lon: "10.7", domain: "crypto" };
      for (const prompt of prompts) {
        const args = Object.fromEntries(prompt.arguments.map(({ name }) => [name, values[name]]));
        const { messages } = await client.getPrompt({ name: prompt.name, arguments: args });
        for (const value of Object.values(args)) assert.ok(messages[0].content.text.includes(value), `${prompt.name} omits ${value}`);
      }
    });

    test("every resource can be read, and the template completed", async (t) => {
      const { client } = await connect(t, transport);
      const { resources } = await client.listResources();
      assert.equal(resources.length, 8);
      for (const { uri, mimeType } of resources) {
        const [content] = (await client.readResource({ uri })).contents;
        assert.deepEqual([content.uri, content.mimeType], [uri, mimeType]);
        assert.ok(content.text.length > 100, uri);
      }
      const [{ uriTemplate }] = (await client.listResourceTemplates()).resourceTemplates;
      const { completion } = await client.complete({
        ref: { type: "ref/resource", uri: uriTemplate },
        argument: { name: "operation_id", value: "quotes_symbol_pri" },
      });
      assert.ok(completion.values.includes(price.operation_id));
      const { contents } = await client.readResource({ uri: uriTemplate.replace("{operation_id}", price.operation_id) });
      assert.equal(JSON.parse(contents[0].text).operation_id, price.operation_id);
    });
  });
}

test("over HTTP, a client without a token can list but not call", async (t) => {
  const { client, names } = await connect(t, () => new StreamableHTTPClientTransport(new URL(rig.url)));
  assert.equal(names.length, 8);
  await assert.rejects(client.callTool({ name: "call_endpoint", arguments: price }), { code: 401 });
});
