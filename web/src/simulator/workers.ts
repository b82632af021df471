import { prepareWorkers } from "../api/prep/forecasts";

const AGAIN_MS = 45_000; // the table lets its workers go after two idle minutes

/** It only saves time, so a failure is nothing to report. */
export function warmWorkers(rules?: string) {
  if (!document.hidden) prepareWorkers(rules).catch(() => {});
}

/** Until the function that it returns is called. */
export function keepWorkersWarm(rules?: string) {
  warmWorkers(rules);
  const timer = setInterval(warmWorkers, AGAIN_MS, rules);
  return () => clearInterval(timer);
}
