import { html, useLayoutEffect, useRef, useState } from "../ui.js";
import { figure } from "../words.js";

const HEIGHT = 170;
const PAD = { left: 42, right: 14, top: 10, bottom: 22 };

/** Round figures that span the values in about four steps. @param {number[]} values */
function ticksFor(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const magnitude = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = [1, 2, 5, 10].map((n) => n * magnitude).find((size) => (high - low) / size <= 5) ?? magnitude;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/**
 * Lines over evenly spaced steps. A null leaves its step out.
 * @param {object} props
 * @param {string} props.label
 * @param {{values: (number | null)[], tone: string}[]} props.lines
 * @param {(step: number) => string | number} props.stepName
 * @param {number} [props.level] a dashed line across
 * @param {[number, number][]} [props.band] the low and the high end at each step. With it, the scale need not start at zero
 * @param {number} [props.cursor] the step to point at
 * @param {{step: number, tone: string}[]} [props.marks] dots on the first line, instead of one at each step
 * @param {(step: number) => void} [props.onPick]
 */
export function Chart({ label, lines, stepName, level, band, cursor, marks, onPick }) {
  const svg = useRef(/** @type {SVGElement | null} */ (null));
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    if (svg.current?.parentElement) observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, []);
  const steps = Math.max(2, lines[0].values.length);
  const ticks = ticksFor([
    ...(band?.flat() ?? [0, 1]),
    ...(level === undefined ? [] : [level]),
    ...lines.flatMap((line) => line.values.filter((value) => value !== null)),
  ]);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const stride = (width - PAD.left - PAD.right) / (steps - 1);
  const x = (/** @type {number} */ step) => PAD.left + step * stride;
  const y = (/** @type {number} */ value) =>
    PAD.top + ((high - value) / (high - low)) * (HEIGHT - PAD.top - PAD.bottom);
  const across = (/** @type {number} */ value) => `M${PAD.left} ${y(value)}H${width - PAD.right}`;
  const names = lines[0].values.map((_, step) => [step, stepName(step)]).filter(([, name]) => name !== "");
  const every = Math.ceil((names.length * 24) / width);
  /** @param {MouseEvent} event */
  const pick = ({ clientX }) => {
    const step = Math.round((clientX - (svg.current?.getBoundingClientRect().left ?? 0) - PAD.left) / stride);
    onPick?.(Math.min(steps - 1, Math.max(0, step)));
  };
  /** @param {number | null} value @param {number} step @param {string} tone @param {number} radius */
  const dot = (value, step, tone, radius) =>
    value !== null && html`<circle class=${tone} cx=${x(step)} cy=${y(value)} r=${radius} />`;
  /** @param {[number, number][]} ranges @param {0 | 1} end */
  const edge = (ranges, end) => ranges.map((range, step) => [x(step), y(range[end])]);
  return html`<div class="chart">
    <svg ref=${svg} height=${HEIGHT} role="img" aria-label=${label} onClick=${pick}>
      ${ticks.map(
        (tick) => html`<path class="grid" d=${across(tick)} />
          <text x=${PAD.left - 6} y=${y(tick) + 4} text-anchor="end">${figure(tick)}</text>`,
      )}
      ${names
        .filter((_, place) => place % every === 0)
        .map(
          ([step, name]) =>
            html`<text x=${x(Number(step))} y=${HEIGHT - 4} text-anchor="middle">${name}</text>`,
        )}
      ${level !== undefined && html`<path class="level" d=${across(level)} />`}
      ${cursor !== undefined && html`<path class="cursor" d="M${x(cursor)} ${PAD.top}V${HEIGHT - PAD.bottom}" />`}
      ${band && html`<polygon class="band" points=${[...edge(band, 0), ...edge(band, 1).reverse()].join(" ")} />`}
      ${lines.map(({ values, tone }) => {
        const points = values.flatMap((value, step) => (value === null ? [] : [x(step), y(value)]));
        return html`<polyline class=${tone} points=${points.join(" ")} />
          ${!marks && steps < 60 && values.map((value, step) => dot(value, step, tone, 3.5))}`;
      })}
      ${marks?.map(({ step, tone }) => dot(lines[0].values[step] ?? null, step, tone, 5.5))}
    </svg>
  </div>`;
}
