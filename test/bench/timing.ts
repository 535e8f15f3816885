export const median = (values) => values.toSorted((p, q) => p - q)[values.length >> 1];

/** The median milliseconds of each job. They take turns, so that a slow spell hits them all. */
export async function interleaved(jobs, rounds) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const start = performance.now();
      await job();
      times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
}

export function target(what, value, comparison, bound, unit = "×") {
  const holds = comparison === "≥" ? value >= bound : value <= bound;
  const figure = Number(value.toPrecision(3));
  console.log(
    `${holds ? "holds " : "MISSED"}  ${what}: ${figure}${unit} (${comparison} ${bound}${unit})`,
  );
}
