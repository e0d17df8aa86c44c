// Speaks MCP Apps with the host: JSON-RPC over postMessage.

const INITIALIZE_ID = 1;
const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*"); // a sandboxed frame cannot name its host's origin
const root = document.documentElement;
let toolInput = {};

// applyContext takes a whole context or a change to it.
function applyContext({ theme, styles } = {}) {
  if (theme) root.style.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) root.style.setProperty(name, value ?? "");
}

function reportSize() {
  let width;
  new ResizeObserver(() => {
    if (width !== root.clientWidth) requestAnimationFrame(() => redraw());
    width = root.clientWidth;
    send({ method: "ui/notifications/size-changed", params: { height: Math.ceil(document.body.getBoundingClientRect().height) } });
  }).observe(document.body);
}

function showResult(result) {
  try {
    show(readResult(result, toolInput));
  } catch (error) {
    show({ message: "This result could not be drawn.", notes: [] });
    throw error;
  }
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params = {}, result } = data;
  switch (method) {
    case undefined:
      if (id !== INITIALIZE_ID || !result) return;
      applyContext(result.hostContext);
      send({ method: "ui/notifications/initialized" });
      return reportSize();
    case "ui/notifications/host-context-changed":
      return applyContext(params);
    case "ui/notifications/tool-input":
      toolInput = params.arguments ?? {};
      return;
    case "ui/notifications/tool-result":
      return showResult(params);
    case "ui/notifications/tool-cancelled":
      return show({ message: "No chart: the call was cancelled.", notes: [] });
    case "ping":
    case "ui/resource-teardown":
      return send({ id, result: {} });
    default:
      if (id !== undefined) send({ id, error: { code: -32601, message: "Method not found" } });
  }
});

send({
  id: INITIALIZE_ID,
  method: "ui/initialize",
  params: { protocolVersion: "2026-01-26", appInfo: { name: "sugra-chart", version: "1" }, appCapabilities: {} },
});
