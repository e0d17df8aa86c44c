// Fills the page, and follows the pointer, the keys and the two controls.

const USUAL_MEASURES = ["close", "value", "price", "rate", "rates", "rates USD", "adj_close"];

const byId = (id) => document.getElementById(id);
const figure = (n) => n.toLocaleString("en-US", Math.abs(n) < 1 ? { maximumSignificantDigits: 6 } : { maximumFractionDigits: 4 });
const percent = (n) => `${n.toLocaleString("en-US", { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: "exceptZero" })}%`;
const known = (line) => line.points.filter((point) => point.value !== null);

function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

// redraw fits the chart in hand to a new width.
let redraw = () => {};

function show(chart) {
  byId("status").textContent = chart.message ?? "";
  byId("chart").hidden = !chart.lines;
  if (!chart.lines) {
    redraw = () => {};
    return showNotes(chart.notes);
  }
  byId("title").textContent = chart.title;
  byId("source").textContent = chart.source;

  const measures = distinct(chart.lines.map((line) => line.measure));
  const select = byId("measure");
  select.replaceChildren(...measures.map((measure) => new Option(measure.replaceAll("_", " "), measure)));
  select.value = USUAL_MEASURES.find((measure) => measures.includes(measure)) ?? measures[0];
  select.hidden = measures.length === 1;
  select.onchange = () => showMeasure(chart, select.value);
  select.onchange();
}

function showNotes(notes) {
  byId("notes").replaceChildren(...notes.map((note) => element("li", note)));
}

function showMeasure(chart, measure) {
  const all = chart.lines.filter((line) => line.measure === measure);
  const lines = all.slice(0, MAX_LINES);
  const gaps = lines.reduce((sum, line) => sum + line.points.length - known(line).length, 0);
  showNotes([
    ...chart.notes,
    all.length > lines.length && `Only the first ${lines.length} of ${all.length} series are drawn.`,
    gaps && (gaps === 1 ? "1 missing value is left as a gap." : `${gaps} missing values are left as gaps.`),
  ].filter(Boolean));

  // Prices far apart, or in different currencies, compare only by their change. Other figures start as they are.
  const starts = lines.map((line) => known(line)[0].value);
  const canRebase = lines.length > 1 && lines.every((line) => known(line).length > 1 && known(line).every((point) => point.value > 0));
  const apart = Math.max(...starts) > 3 * Math.min(...starts) || distinct(lines.map((line) => line.unit)).length > 1;
  const rebase = byId("rebase");
  byId("rebase-label").hidden = !canRebase;
  rebase.checked = canRebase && apart && (PRICE_KEY.test(lines[0].key) || lines[0].key === "rates");
  redraw = rebase.onchange = () => showLines(lines, measure, rebase.checked);
  redraw();
}

function showLines(lines, measure, rebased) {
  const drawn = lines.map((line) => {
    const start = known(line)[0].value;
    return rebased ? { points: line.points.map((p) => ({ ...p, value: p.value === null ? null : 100 * (p.value / start - 1) })) } : line;
  });
  const svg = byId("plot");
  const { dates, mark } = plot(svg, drawn, rebased ? "%" : "");
  const span = joined([dates[0].label, dates.at(-1).label], " to ");
  const caption = joined([measure.replaceAll("_", " ") + (rebased ? ", as change from each line's first point" : ""), span], " · ");
  byId("caption").textContent = caption;
  svg.setAttribute("aria-label", `Line chart of ${byId("title").textContent}: ${caption}`);

  let at; // an index into dates; without one, each line shows its current value
  function point(index) {
    at = index;
    mark(dates[at]?.time);
    showReadout(lines, dates[at], rebased);
  }
  svg.onpointermove = svg.onpointerdown = (event) => {
    const distances = dates.map((date) => Math.abs(svg.getBoundingClientRect().left + date.x - event.clientX));
    point(distances.indexOf(Math.min(...distances)));
  };
  svg.onpointerleave = svg.onblur = (event) => {
    if (event.pointerType !== "touch") point();
  };
  svg.onkeydown = (event) => {
    const last = dates.length - 1;
    const next = { ArrowLeft: (at ?? last) - 1, ArrowRight: (at ?? last) + 1, Home: 0, End: last }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    point(Math.max(0, Math.min(next, last)));
  };
  point();
}

// current is a line's newest point or, if it runs days ahead as a forecast does, the next one to come.
function current(line) {
  const points = known(line);
  return points.at(-1).time > Date.now() + DAY ? points.find((point) => point.time > Date.now() - HOUR) : points.at(-1);
}

// showReadout gives each line's value on a date, or its current one. A date that all share is said once.
function showReadout(lines, date, rebased) {
  const points = lines.map((line) => (date ? (line.points.find((p) => p.time === date.time) ?? { ...date, value: null }) : current(line)));
  const sameDate = distinct(points.map((point) => point.label)).length === 1;
  byId("date").textContent = sameDate ? points[0].label : "";
  byId("readout").replaceChildren(...lines.map((line, n) => {
    const { value, label } = points[n];
    const change = rebased && value !== null && percent(100 * (value / known(line)[0].value - 1));
    const details = joined([value !== null && line.unit, change, !sameDate && label], " · ");
    const item = element("li", line.name && `${line.name} `, element("b", value === null ? "no value" : figure(value)), " ", element("small", details));
    item.className = `c${n}`;
    return item;
  }));
}
