// Draws lines on two axes. Text goes in as text nodes only, so markup in the data stays text.

function svgElement(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

// valueTicks returns round, evenly spaced values from below the lowest to above the highest.
function valueTicks(values) {
  let [low, high] = [Math.min(...values), Math.max(...values)];
  if (high - low <= Math.abs(high) * 1e-9) [low, high] = [low - (Math.abs(low) / 50 || 1), high + (Math.abs(high) / 50 || 1)];
  const rough = (high - low) / 5;
  const step = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(rough))).find((n) => n >= rough);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

// plot fills an <svg>. It returns the dates drawn, each with its x, and a function that marks one.
function plot(svg, lines, suffix) {
  const { width, height } = svg.getBoundingClientRect();
  const points = lines.flatMap((line) => line.points);
  const dates = [...new Map(points.map((point) => [point.time, point])).values()].sort((a, b) => a.time - b.time);
  const levels = valueTicks(points.map((point) => point.value).filter((value) => value !== null));
  const decimals = Math.min(20, Math.max(0, -Math.floor(Math.log10(levels[1] - levels[0]) + 1e-6)));
  const style = Math.max(-levels[0], levels.at(-1)) >= 1e6
    ? { notation: "compact", maximumSignificantDigits: 10 }
    : { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const labels = levels.map((level) => level.toLocaleString("en-US", style) + suffix);

  const [left, right, top, bottom] = [10 + 7 * Math.max(...labels.map((label) => label.length)), width - 6, 8, height - 22];
  const scale = (from, to, start, end) => (n) => +(start + (end - start) * (from === to ? 0.5 : (n - from) / (to - from))).toFixed(1);
  const x = scale(dates[0].time, dates.at(-1).time, left, right);
  const y = scale(levels[0], levels.at(-1), bottom, top);
  const add = (...element) => svg.appendChild(svgElement(...element));

  svg.replaceChildren();
  levels.forEach((level, i) => {
    add("line", { class: level === 0 ? "zero" : "grid", x1: left, x2: right, y1: y(level), y2: y(level) });
    add("text", { x: left - 8, y: y(level) + 4, "text-anchor": "end" }, labels[i]);
  });
  for (const { time, label } of timeTicks(dates, Math.max(2, Math.floor((right - left) / 80)))) {
    const half = 3.3 * label.length;
    add("line", { class: "zero", x1: x(time), x2: x(time), y1: bottom, y2: bottom + 4 });
    add("text", { x: Math.max(half, Math.min(x(time), width - half)), y: height - 4, "text-anchor": "middle" }, label);
  }
  lines.forEach(({ points }, n) => {
    const has = (i) => (points[i]?.value ?? null) !== null;
    const steps = points.map((point, i) => (has(i) ? `${has(i - 1) ? "L" : "M"}${x(point.time)} ${y(point.value)}` : ""));
    add("path", { class: `line c${n}`, d: steps.join("") });
    points.forEach((point, i) => {
      const alone = !has(i - 1) && !has(i + 1); // no line shows such a point
      if (has(i) && (alone || points.length <= 15)) add("circle", { class: `dot c${n}`, cx: x(point.time), cy: y(point.value), r: alone ? 3.5 : 2.5 });
    });
  });

  const cursor = add("g", {});
  function mark(time) {
    cursor.replaceChildren();
    if (time === undefined) return;
    cursor.append(svgElement("line", { class: "cursor", x1: x(time), x2: x(time), y1: top, y2: bottom }));
    lines.forEach((line, n) => {
      const value = line.points.find((point) => point.time === time)?.value ?? null;
      if (value !== null) cursor.append(svgElement("circle", { class: `mark c${n}`, cx: x(time), cy: y(value), r: 5 }));
    });
  }
  return { dates: dates.map((date) => ({ ...date, x: x(date.time) })), mark };
}
