import type { Crew } from '@shared/crews/schema'
import type { Id } from '@shared/core/fields'
import type { Records } from '@shared/campaign/state'
import { byAge } from '@shared/core/lists'
import { fundHolder } from '@shared/money/funds'
import { crewsOnFund } from '@shared/money/upkeep/books'
import { useCampaign } from '@renderer/stores/campaign'
import type { Option } from '@renderer/ui/options'

type Owned = 'bills' | 'arrears' | 'debts' | 'investments'

/** Those of every crew that shares this one's fund, oldest first. */
export function fundRecords<Name extends Owned>(collection: Name, crew: Crew): Records[Name][] {
  const { state } = useCampaign()
  const crewIds = new Set(crewsOnFund(state, fundHolder(state, crew)).map(({ id }) => id))
  return byAge(
    ([...state[collection].values()] as Records[Name][]).filter(({ crewId }) => crewIds.has(crewId)),
  )
}

/** Names a record's crew where it is not the one on screen. */
export const ownerText = ({ crewId }: { crewId: Id }, crew: Crew): string =>
  crewId === crew.id ? '' : useCampaign().words.name(crewId)

/** A run of months, and any others that must be among the choices, in order. */
export function monthOptions(first: number, last: number, others: readonly number[] = []): Option<number>[] {
  const { words } = useCampaign()
  const run = Array.from({ length: last - first + 1 }, (_, passed) => first + passed)
  return [...new Set([...run, ...others])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: words.month(value) }))
}
