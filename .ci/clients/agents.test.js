// OpenAI's Agents SDK. A scripted model asks for one tool call, so nothing leaves loopback.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Agent, MCPServerStdio, MCPServerStreamableHttp, Runner, Usage, setTracingDisabled } from "@openai/agents";
import { start, typedListing } from "./rig.js";

setTracingDisabled(true);

let rig;
before(async () => (rig = await start()));
after(() => rig?.stop());

// scriptedModel calls a tool, then answers with what the tool returned.
function scriptedModel(name, args) {
  return {
    async getResponse({ input, tools }) {
      this.offered = tools.map((tool) => tool.name);
      const result = input.find((item) => item.type === "function_call_result");
      const item = result
        ? { type: "message", role: "assistant", status: "completed", content: [{ type: "output_text", text: [result.output].flat()[0].text }] }
        : { type: "function_call", callId: "1", name, arguments: JSON.stringify(args) };
      return { usage: new Usage(), output: [item] };
    },
  };
}

const gatewayCall = ["call_endpoint", { operation_id: "quotes_symbol_price", params: { symbol: "AAPL" } }];
const typedCall = ["get_price_history", { symbol: "AAPL", period: "5d" }];
const overHTTP = (query) => new MCPServerStreamableHttp({ url: rig.url + query, requestInit: rig.requestInit });

for (const [name, open, tools, call] of [
  ["stdio", () => new MCPServerStdio(rig.stdio), 8, gatewayCall],
  ["HTTP", () => overHTTP(""), 8, gatewayCall],
  ["HTTP with ?tools=typed", () => overHTTP("?tools=typed"), typedListing, typedCall],
]) {
  test(`an agent calls a tool on ${name}`, async (t) => {
    const server = open();
    t.after(() => server.close());
    await server.connect();
    const model = scriptedModel(...call);
    const agent = new Agent({ name: "analyst", model, mcpServers: [server] });
    const { finalOutput } = await new Runner({ tracingDisabled: true }).run(agent, "What does a share of Apple cost?");
    assert.equal(model.offered.length, tools);
    assert.equal(JSON.parse(finalOutput).data.symbol, "AAPL");
  });
}
