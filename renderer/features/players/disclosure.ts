import type { State } from '@shared/campaign/state'
import { type Disclosure, disclosureOf } from '@shared/players/disclosure'

let last: { state: State; disclosure: Disclosure } | undefined

/** Worked out once for each change, from what the last one found. */
export function currentDisclosure(state: State): Disclosure {
  if (last?.state !== state) last = { state, disclosure: disclosureOf(state, last?.disclosure) }
  return last.disclosure
}
