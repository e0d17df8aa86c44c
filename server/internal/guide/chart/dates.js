// Reads the API's dates, and marks a time axis. A time without a zone is drawn as written.

const HOUR = 3600e3;
const DAY = 24 * HOUR;

// readDate returns {time, label, zoned, quarterly}, or null for what is no date.
function readDate(value) {
  if (typeof value === "number" && value >= 1e8) {
    const date = new Date(value < 1e11 ? value * 1000 : value);
    if (Number.isNaN(+date)) return null;
    const [day, clock] = date.toISOString().split("T");
    return { time: +date, label: +date % DAY ? `${day} ${clock.slice(0, 5)} UTC` : day, zoned: true };
  }
  const text = String(value);
  const instant = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/.exec(text);
  if (instant) {
    const [, day, clock = "00:00", zone] = instant;
    const time = Date.parse(`${day}T${clock}${zone ?? "Z"}`);
    const label = /[1-9]/.test(clock) ? `${day} ${clock.slice(0, 5)}${zone ? ` UTC${zone.replace("Z", "")}` : ""}` : day;
    return Number.isNaN(time) ? null : { time, label, zoned: Boolean(zone) };
  }
  const period = /^([12]\d{3})(?:-?Q([1-4])|[-M]?(0[1-9]|1[0-2])([0-3]\d)?)?$/.exec(text);
  if (!period) return null;
  const [, year, quarter, month = 1, day = 1] = period;
  return { time: Date.UTC(year, quarter ? 3 * (quarter - 1) : month - 1, day), label: text, quarterly: Boolean(quarter) };
}

// timeTicks returns at most `most` round moments among sorted, distinct dates, never finer than the dates themselves.
function timeTicks(dates, most) {
  if (dates.length <= Math.min(most, 2)) return dates;
  const first = dates[0].time;
  const last = dates.at(-1).time;
  const finest = Math.min(...dates.slice(1).map((date, i) => date.time - dates[i].time));
  const least = Math.max((last - first) / most, 0.9 * finest);
  const format = (time, parts) => new Date(time).toLocaleString("en-US", { timeZone: "UTC", hourCycle: "h23", ...parts });
  const ticks = [];

  const step = [1 / 60, 1 / 12, 1 / 4, 1 / 2, 1, 3, 6, 12, 24, 48, 168, 336].map((hours) => Math.round(hours * HOUR)).find((ms) => ms >= least);
  if (step) {
    for (let time = Math.ceil(first / step) * step; time <= last; time += step) {
      const clock = format(time, { hour: "2-digit", minute: "2-digit" }) + (dates[0].zoned ? " UTC" : "");
      ticks.push({ time, label: time % DAY ? clock : format(time, { month: "short", day: "numeric" }) });
    }
  } else {
    const months = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200].find((n) => n * 30.5 * DAY >= least) ?? 6000;
    const startOf = (month) => Date.UTC(Math.floor(month / 12), month % 12);
    for (let month = Math.floor((new Date(first).getUTCFullYear() * 12) / months) * months; startOf(month) <= last; month += months) {
      const time = startOf(month);
      const part = dates[0].quarterly ? `Q${Math.floor((month % 12) / 3) + 1}` : format(time, { month: "short" });
      if (time >= first) ticks.push({ time, label: `${months < 12 ? `${part} ` : ""}${Math.floor(month / 12)}` });
    }
  }
  return ticks.length > 1 ? ticks : [dates[0], dates.at(-1)];
}
