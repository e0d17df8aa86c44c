// The official TypeScript client on protocol 2026-07-28, which has no handshake, on both transports.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { start, typedListing } from "./rig.js";

const version = "2026-07-28";

let rig;
before(async () => (rig = await start({ INTERNAL_API_TOKEN: "turns-oauth-on" })));
after(() => rig?.stop());

const transports = {
  stdio: () => new StdioClientTransport({ ...rig.stdio, stderr: "ignore" }),
  http: () => new StreamableHTTPClientTransport(new URL(rig.url), { requestInit: rig.requestInit }),
};

async function connect(t, transport, name = "client-test", mode = { pin: version }) {
  const client = new Client({ name, version: "1" }, { versionNegotiation: { mode } });
  t.after(() => client.close());
  await client.connect(transport());
  return { client, tools: (await client.listTools()).tools };
}

async function call(client, name, args) {
  const result = await client.callTool({ name, arguments: args });
  assert.ok(!result.isError, result.content[0].text);
  return result.structuredContent;
}

for (const [name, transport] of Object.entries(transports)) {
  describe(`${version} on ${name}`, () => {
    test("a client that negotiates gets this version, and calls through the gateway", async (t) => {
      const { client, tools } = await connect(t, transport, "client-test", "auto");
      assert.equal(client.getNegotiatedProtocolVersion(), version);
      assert.equal(tools.length, 8);
      const { data } = await call(client, "call_endpoint", { operation_id: "quotes_symbol_price", params: { symbol: "AAPL" } });
      assert.equal(data.symbol, "AAPL");
    });

    test("openai-mcp gets the typed tools, and calls one", async (t) => {
      const { client, tools } = await connect(t, transport, "openai-mcp");
      assert.equal(tools.length, typedListing);
      const { data } = await call(client, "get_price_history", { symbol: "AAPL", period: "1mo", limit: 3 });
      assert.equal(data.data.length, 3);
    });

    test("a refused call is an error result", async (t) => {
      const { client } = await connect(t, transport);
      const result = await client.callTool({ name: "call_endpoint", arguments: { operation_id: "quotes_symbol_prise" } });
      assert.deepEqual([result.isError, result.structuredContent.error], [true, "unknown_operation_id"]);
    });

    test("a prompt and every resource can be read", async (t) => {
      const { client } = await connect(t, transport);
      const { messages } = await client.getPrompt({ name: "market_snapshot", arguments: { symbol: "NVDA" } });
      assert.match(messages[0].content.text, /NVDA/);
      for (const { uri } of (await client.listResources()).resources) {
        assert.ok((await client.readResource({ uri })).contents[0].text.length > 100, uri);
      }
    });
  });
}

test("without a token, Cursor is asked to sign in and other clients can list", async (t) => {
  const anonymous = () => new StreamableHTTPClientTransport(new URL(rig.url));
  for (const mode of ["legacy", { pin: version }]) {
    assert.equal((await connect(t, anonymous, "client-test", mode)).tools.length, 8);
    await assert.rejects(connect(t, anonymous, "cursor-vscode", mode), /401|missing_bearer_token/);
  }
});
