import { commitTyping } from './typing'

export const flushes: (() => Promise<void>)[] = []

/** Runs every flush even if an earlier one fails, then throws the first failure. */
export async function flushAll(): Promise<void> {
  commitTyping()
  const failures: unknown[] = []
  for (const flush of flushes) await flush().catch((error: unknown) => failures.push(error))
  if (failures.length > 0) throw failures[0]
}
