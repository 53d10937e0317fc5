import { setTimeout as sleep } from "node:timers/promises";

/** Generous, for a loaded machine. Only a failing test waits this long. */
export const DEADLINE = 120_000;

/** Runs `check` until it stops throwing, and fails with its last error. */
export async function eventually(check, deadline = DEADLINE) {
  const end = Date.now() + deadline;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
      await sleep(100);
    }
  }
}

/**
 * Repeats `action`, ever more patiently, until `check` passes. Editors give a server about a second
 * for some requests, such as the one before saving, and go on without it on a busy machine.
 */
export function repeatUntil(action, check) {
  let patience = 1_000;
  return eventually(async () => {
    await action();
    await eventually(check, (patience *= 2));
  });
}
