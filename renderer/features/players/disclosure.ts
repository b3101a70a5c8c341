import type { State } from '@shared/campaign/state'
import { type Disclosure, disclosureOf } from '@shared/players/disclosure'
import { usePages } from '@renderer/stores/pages'

let last: { state: State; pageIndex: unknown; disclosure: Disclosure } | undefined

/** For the GM's eyes, since it lacks the pages until they load. Worked out once for each change, from what the last one found. */
export function currentDisclosure(state: State): Disclosure {
  const pageIndex = usePages().index
  if (last?.state !== state || last.pageIndex !== pageIndex)
    last = {
      state,
      pageIndex,
      disclosure: disclosureOf({ ...state, pageIndex: pageIndex ?? new Map() }, last?.disclosure),
    }
  return last.disclosure
}
