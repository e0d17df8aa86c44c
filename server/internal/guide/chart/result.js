// Turns a tool's result into what is shown: a title, lines, their source, and what the reader must be warned of.

const PRICE_KEY = /^(open|high|low|close|adj_close|price)$/;

// readResult returns {message, notes} when there is nothing to draw, else {title, lines, source, notes}.
function readResult(result, input) {
  const body = result.structuredContent ?? parseText(result.content);
  if (result.isError) return { message: `No chart: ${errorOf(body)}`, notes: [] };
  if (!isObject(body)) return { message: "This result has no dated series to draw.", notes: [] };

  const params = isObject(input.params) ? { ...input, ...input.params } : input;
  const items = body.meta?.each && Array.isArray(body.data)
    ? body.data.map((item) => ({ name: joined(Object.values(item.params ?? {}).map(textOf), " "), reply: item.result ?? {}, params: item.params }))
    : [{ name: "", reply: body }];

  const lines = [];
  const notes = [];
  for (const item of items) {
    item.meta = { ...item.reply._meta, ...item.reply.meta };
    const failed = item.reply.error && !item.reply.data;
    const found = failed ? [] : linesOf(item.reply);
    const asked = { ...params, ...item.params };
    lines.push(...found.map((line) => ({ ...line, name: joined([item.name, line.name], " "), unit: unitOf(line, item.meta, asked) })));
    const said = failed ? [`Failed: ${errorOf(item.reply)}`] : found.length ? caveatsOf(item.meta) : ["No dated series."];
    notes.push(...said.map((text) => ({ text, name: item.name, failed })));
  }
  if (!lines.length) return { message: "This result has no dated series to draw.", notes: merged(notes.filter((note) => note.failed)) };
  return { title: titleOf(items, params), lines, source: sourceOf(items.map((item) => item.meta)), notes: merged(notes) };
}

function parseText(content) {
  const text = content?.find((block) => block.type === "text")?.text;
  try {
    return JSON.parse(text);
  } catch {
    return { error: text };
  }
}

const errorOf = (body) => (textOf(body?.error) || "the call failed").replace(/^[a-z_]+$/, (code) => code.replaceAll("_", " "));

// merged says each thing once, with the items that it is true of.
function merged(notes) {
  return [...Map.groupBy(notes, (note) => note.text)].map(([text, same]) => joined([joined(same.map((note) => note.name), ", "), text], " · "));
}

function titleOf(items, params) {
  const data = items.length === 1 ? (items[0].reply.data ?? {}) : {};
  const subject = joined([data.symbol ?? data.series_id, data.title ?? data.name].map(textOf), " · ");
  const asked = ["symbol", "ticker", "series_id", "coin_id", "country"].map((key) => textOf(params[key]));
  const operation = textOf(params.operation_id).replaceAll("_", " ");
  return subject || joined([joined(items.map((item) => item.name), ", "), ...asked, operation], " · ") || "Series";
}

function unitOf({ key, holder }, meta, params) {
  // After a transform, FRED's metadata still gives the units of the level.
  const transform = textOf(holder.transform) || textOf(params.transform) || textOf(params.units);
  if (transform && transform !== "lin") return `(${transform})`;
  if (key.startsWith("rates")) {
    // A rate says nothing without its base, which the ECB's history leaves unsaid.
    const base = textOf(holder.base) || (params.operation_id === "forex_history" ? "EUR" : "");
    return base && `per ${base}`;
  }
  if (PRICE_KEY.test(key)) return textOf(holder.currency ?? meta.currency);
  const units = holder.units ?? holder.unit ?? meta.units ?? meta.unit;
  return textOf(isObject(units) ? units[key] : key === "value" && units);
}

function sourceOf(metas) {
  const sources = joined(metas.map((meta) => textOf(meta.attribution) || textOf(meta.source) || textOf(meta.provider)), "; ");
  const times = joined(metas.map((meta) => readDate(meta.data_time)?.label ?? textOf(meta.data_time)).sort(), ", ");
  return joined([`Source: ${sources || "not named in the result"}`, times && `Data as of ${times}`], " · ");
}

function caveatsOf({ truncated, shaped, stale, stale_since: since, partial, fallback_used: fallback }) {
  const count = (n) => Number(n).toLocaleString("en-US");
  const ends = { newest: "the newest ", nearest: "the nearest ", first: "the first ", page: "a page of " };
  const cuts = isObject(truncated) ? (truncated.lists ?? [truncated]) : [];
  return [
    truncated === true && "Cut: the API has more records.",
    ...cuts.map((cut) => {
      const list = cut.path && !LIST_KEY.test(cut.path.split(".").at(-1)) ? `${cut.path.split(".").at(-1)} ` : "";
      return `Cut to fit: ${ends[cut.kept_end] ?? ""}${count(cut.kept_count)} of ${count(cut.original_count)} ${list}records.`;
    }),
    shaped?.limit_applied && `Limited to ${ends[shaped.kept_end] ?? ""}${count(shaped.limit)} records.`,
    stale && `The data is stale${textOf(since) && ` since ${since}`}.`,
    partial && "The reply is partial.",
    fallback && "A fallback source answered.",
  ].filter(Boolean);
}
