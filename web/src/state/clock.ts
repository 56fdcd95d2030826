// A stored clock may be shown in two windows, as on a laptop and its projector. Only one of them
// may advance it.

/** The seconds that each clock showed after this window's last tick. */
const lastSeen = new Map<string, number>();

/** The seconds after a tick. They stay if another window has advanced them since the last one. */
export function afterTick(clock: string, seconds: number): number {
  const hasAdvanced = seconds > (lastSeen.get(clock) ?? seconds);
  const next = hasAdvanced ? seconds : seconds + 1;
  lastSeen.set(clock, next);
  return next;
}
