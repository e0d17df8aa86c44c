// Finds the dated series in a reply. Few replies have a known shape, so it goes by keys and values, and draws
// nothing rather than join records that are not one series.

const MAX_LINES = 12;
const PLAIN_DATE_KEYS = ["date", "period", "time_period", "time", "t", "timestamp", "period_end", "end"];
const DATE_KEY = /date|time|period|year|month|quarter|week|^(t|d|start|end|as_of|fecha|data)$/i;
// Keys that say which thing a record is about.
const IDENTITY_KEY = /(^|_)(id|symbol|ticker|name|title|headline|country|iso[23]|code|series|indicator|currency|units?|type|place|ref_area)$/i;
// Keys that say only that a list is there.
const LIST_KEY = /^(data|entries|history|items|observations|points|records|results|rows|series|timeseries)$/;

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const textOf = (value) => (typeof value === "string" || typeof value === "number" ? String(value) : "");
const distinct = (values) => [...new Set(values)];
const joined = (parts, separator) => distinct(parts.filter(Boolean)).join(separator);

// numberOf returns null for a gap: FRED's ".", an empty string or null must not be drawn as zero.
function numberOf(value) {
  const number = typeof value === "string" && /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(value.trim()) ? Number(value) : value;
  return Number.isFinite(number) ? number : null;
}

function recordsOf(value) {
  if (isObject(value) && Array.isArray(value.columns) && Array.isArray(value.rows) && value.rows.every(Array.isArray)) {
    return value.rows.map((row) => Object.fromEntries(value.columns.map((column, i) => [column, row[i]])));
  }
  return Array.isArray(value) && value.every(isObject) ? value : null;
}

function dateKeyOf(records) {
  const keys = Object.keys(records[0] ?? {}).filter((key) => DATE_KEY.test(key) && records.every((record) => readDate(record[key])));
  const plain = PLAIN_DATE_KEYS.map((name) => keys.find((key) => key.toLowerCase() === name)).find(Boolean);
  const variety = (key) => distinct(records.map((record) => record[key])).length;
  return plain ?? keys.sort((a, b) => variety(b) - variety(a))[0];
}

// datedLists returns the lists of dated records under a value, each with the object that holds it.
function datedLists(value, path = [], holder = {}) {
  if (path.length > 4) return [];
  const records = recordsOf(value);
  if (!records) {
    const members = isObject(value) ? Object.entries(value).filter(([key]) => !["meta", "_meta", "raw"].includes(key)) : [];
    return members.flatMap(([key, member]) => datedLists(member, [...path, key], value));
  }
  const inner = records.flatMap((record, i) => {
    const name = Object.keys(record).filter((key) => IDENTITY_KEY.test(key)).map((key) => textOf(record[key])).find(Boolean);
    return datedLists(record, [...path, name ?? `#${i + 1}`]);
  });
  const dateKey = dateKeyOf(records);
  return dateKey ? [{ name: path.filter((key) => !LIST_KEY.test(key)).join(" "), holder, records, dateKey }] : inner;
}

// subjectsOf splits a list that mixes subjects, such as countries, into [name, records]. A list of things that
// merely carry a date, such as headlines or coins, has none.
function subjectsOf({ records, dateKey }) {
  const varies = (key) => key !== dateKey && distinct(records.map((record) => textOf(record[key]))).length > 1;
  const splitBy = (keys) => [...Map.groupBy(records, (record) => joined(keys.map((key) => textOf(record[key])), " "))];
  const areSeries = (groups) => groups.every(([, group]) => distinct(group.map((record) => record[dateKey])).length === group.length);

  const keys = Object.keys(records[0]).filter(varies);
  const identities = keys.filter((key) => IDENTITY_KEY.test(key));
  const labels = keys.filter((key) => records.every((record) => textOf(record[key]) && numberOf(record[key]) === null && !readDate(record[key])));
  const groups = [identities, ...labels.map((key) => [...identities, key])].map(splitBy).find(areSeries) ?? [];
  return groups.length > 1 && groups.length * 2 > records.length ? [] : groups;
}

// cellsOf lists a record's figures as [measure, line, value]. A few exchange rates are lines of one measure.
function cellsOf(record, dateKey) {
  return Object.entries(record).flatMap(([key, value]) => {
    if (!isObject(value)) return key === dateKey || IDENTITY_KEY.test(key) || (DATE_KEY.test(key) && readDate(value)) ? [] : [[key, "", value]];
    const members = Object.entries(value);
    const asLines = key === "rates" && members.length <= MAX_LINES;
    return members.map(([name, member]) => (asLines ? [key, name, member] : [`${key} ${name}`, "", member]));
  });
}

// linesOf returns {measure, key, name, holder, points} for every series in a reply, oldest point first.
function linesOf(reply) {
  const lists = datedLists(reply);
  // Lists of one shape are lines to compare. Others, such as hourly and daily, are separate measures.
  const alike = distinct(lists.map((list) => Object.keys(list.records[0]).sort().join())).length === 1;
  const lines = [];
  for (const list of lists) {
    const listName = lists.length > 1 ? list.name : "";
    for (const [subject, records] of subjectsOf(list)) {
      const cells = records.flatMap((record) => cellsOf(record, list.dateKey).map(([key, part, value]) => ({ key, part, value, record })));
      for (const column of Map.groupBy(cells, (cell) => JSON.stringify([cell.key, cell.part])).values()) {
        const { key, part } = column[0];
        const values = new Map(column.map((cell) => [cell.record, numberOf(cell.value)]));
        const points = records.map((record) => ({ ...readDate(record[list.dateKey]), value: values.get(record) ?? null }));
        if (points.every((point) => point.value === null)) continue;
        lines.push({
          key, holder: list.holder, points: points.sort((a, b) => a.time - b.time),
          measure: joined([!alike && listName, key], " "), name: joined([alike && listName, subject, part], " "),
        });
      }
    }
  }
  return lines;
}
