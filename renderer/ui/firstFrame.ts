/** An animation frame runs just before the paint, so a task that it queues runs just after. */
export function afterFrame(run: () => void): void {
  requestAnimationFrame(() => setTimeout(run))
}
