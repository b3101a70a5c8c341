import { registry } from '@shared/campaign/registry'
import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { byName } from '@shared/core/lists'
import { dotted, type Part, type Sheet, sideBySide, wide } from '@shared/core/text/sheet'
import { Transaction } from '@shared/core/transaction'
import { activeCrews } from '@shared/crews/family'
import type { Crew } from '@shared/crews/schema'
import { raise } from '@shared/opposition/commands/deploy'
import { trialChance } from '@shared/opposition/odds/arena'
import type { PreparedEncounter } from '@shared/opposition/schema'
import type { ListedCrew, ListedSheet } from '@shared/players/crewPages'
import { badgeIn } from '@shared/players/reading'
import { type Edition, editionFor } from '../edition'
import { scoreBlocks } from './crewSheet'
import { type Entry, keyed, partMaker, seen } from './entry'

/** What a GM needs to run a crew in a fight. */
export function oppositionCard(crew: ListedCrew, encounter: string): Omit<Sheet, 'eyebrow'> {
  const sheet = crew.sheet as ListedSheet
  const { ranged, melee, roster } = sheet.lists
  return {
    title: crew.name,
    badge: badgeIn(crew),
    subtitle: dotted('Opposition card', encounter, sheet.subtitle),
    corner: [sheet.scale],
    blocks: [
      ...scoreBlocks(sheet),
      { kind: 'tracks', tracks: sheet.tracks },
      sideBySide([ranged], [melee]),
      wide(roster),
    ],
  }
}

function cards(edition: Edition, crewIds: Id[], prepared?: PreparedEncounter): Part[] {
  const crews = seen(
    edition,
    crewIds.flatMap((id) => edition.state.crews.get(id) ?? []),
  )
  const part = partMaker(edition, crews)
  return crews.map(({ title, key, record }) =>
    part(
      title,
      (listing) => oppositionCard(keyed(listing.crews, key), prepared?.name ?? ''),
      () => [record, ...(prepared ? [prepared] : [])],
    ),
  )
}

/** Its squads are raised in a copy of the campaign, just as they will be when it starts. */
function preparedCards({ state }: Edition, prepared: PreparedEncounter): Part[] {
  const tx = new Transaction(state, registry, () => null, trialChance(0, 'setup'))
  const raised = prepared.squads.map((squad) => ({ crewId: raise(tx, squad), side: squad.side }))
  const others = prepared.crews.filter(({ crewId }) => state.crews.get(crewId)?.role !== 'party')
  const crewIds = [...others, ...raised].map(({ crewId }) => crewId)
  return cards(editionFor(tx.state, 'gm'), crewIds, prepared)
}

const opponents = (state: State): Crew[] => activeCrews(state).filter(({ role }) => role === 'opposition')

export const oppositionEntry: Entry = {
  label: 'Opposition card',
  noun: 'opponent',
  readers: ['gm'],
  subjects: ({ state }) => [...byName(state.preparedEncounters.values()), ...opponents(state)],
  compose(edition, chosen) {
    const isChosen = ({ id }: { id: Id }): boolean => chosen.has(id)
    const prepared = byName(edition.state.preparedEncounters.values()).filter(isChosen)
    const crews = opponents(edition.state).filter(isChosen)
    const [first, second] = [...prepared, ...crews]
    return {
      title: first && !second ? `${first.name}, opposition` : 'Opposition',
      parts: [
        ...prepared.flatMap((each) => preparedCards(edition, each)),
        ...cards(
          edition,
          crews.map(({ id }) => id),
        ),
      ],
    }
  },
}
