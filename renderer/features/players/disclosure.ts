import type { State } from '@shared/campaign/state'
import type { Words } from '@shared/campaign/words'
import type { Id } from '@shared/core/fields'
import { listText } from '@shared/core/text/format'
import { type Disclosure, disclosureOf } from '@shared/players/disclosure'

let last: { state: State; disclosure: Disclosure } | undefined

/** Worked out once for each change, from what the last one found. */
export function currentDisclosure(state: State): Disclosure {
  if (last?.state !== state) last = { state, disclosure: disclosureOf(state, last?.disclosure) }
  return last.disclosure
}

export const secretsText = (ids: readonly Id[], { name }: Words): string =>
  `It gives away a secret about ${listText([...new Set(ids.map(name))], 3)}.`
