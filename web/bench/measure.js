// What the browser's benchmarks share.

export const CPU_SLOWDOWN = 4;
/** 1080 by 2400 pixels. */
export const PHONE = {
  viewport: { width: 360, height: 800 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
  locale: "en-GB",
};

/** As `print_figure` in examples/bench. A missed target fails the run. */
export function printFigure(name, value, unit, target) {
  const isMissed = value > target;
  if (isMissed) process.exitCode = 1;
  const verdict = target === undefined ? "" : `${isMissed ? "MISSED: the target is" : "within"} ${target}`;
  console.log(`  ${name.padEnd(60)}${value.toFixed(0).padStart(10)} ${unit.padEnd(3)} ${verdict}`.trimEnd());
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
