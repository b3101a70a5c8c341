import type { State } from '@shared/campaign/state'
import { type Disclosure, disclosureOf } from '@shared/players/disclosure'
import { usePages } from '@renderer/stores/pages'

let last: { state: State; pageIndex: unknown; disclosure: Disclosure } | undefined

/** Worked out once for each change, from what the last one found. */
export function currentDisclosure(state: State): Disclosure {
  const pageIndex = usePages().index ?? undefined
  if (last?.state !== state || last.pageIndex !== pageIndex)
    last = { state, pageIndex, disclosure: disclosureOf({ ...state, pageIndex }, last?.disclosure) }
  return last.disclosure
}
