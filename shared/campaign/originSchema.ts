import { z } from 'zod'

const copy = z.string().regex(/^[0-9a-z]{1,16}$/)
const revision = z.int().nonnegative()

/** Where a file came from. Each browser, and the desktop app, stores a copy of its own. */
export const originSchema = z.strictObject({
  copy,
  revision,
  /** The time of the last change. Format 1 did not record it. */
  changedAt: z.int().nonnegative().max(8.64e15).nullable(),
  /** For each copy, the last of its changes that this one holds, or that the GM chose to do without. */
  seen: z.record(copy, revision),
})
export type Origin = z.infer<typeof originSchema>
