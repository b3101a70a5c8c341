import type { Id } from '@shared/core/fields'
import { byName } from '@shared/core/lists'
import { activeCrews, crewTree } from '@shared/crews/family'
import type { Edition } from '../edition'
import type { PrintRequest } from '../public/openPrint'
import type { Part } from '../sheet'
import { blankPart } from './blankSheet'
import { crewPart } from './crew/crewSheet'
import { shipPart } from './moraleCard'
import { gridParts } from './reputationGrid'
import { statementPart } from './statement'

export type DocumentKind = PrintRequest['document']

/** A crew or a ship that a document can be about. */
export interface Subject {
  id: Id
  name: string
  archived?: boolean
}

export interface PrintedDocument {
  title: string
  parts: Part[]
}

interface Entry {
  label: string
  /** What its subjects are called. Null for a document about nothing in particular. */
  noun: 'crew' | 'fund' | 'ship' | null
  subjects(edition: Edition): Subject[]
  compose(edition: Edition, chosen: ReadonlySet<Id>, month: number): PrintedDocument
}

/** Ties a kind of subject to the document that is made from the chosen ones. */
function about<Item extends Subject>(
  subjects: (edition: Edition) => Item[],
  compose: (edition: Edition, items: Item[], month: number) => PrintedDocument,
): Pick<Entry, 'subjects' | 'compose'> {
  return {
    subjects,
    compose: (edition, chosen, month) =>
      compose(
        edition,
        subjects(edition).filter(({ id }) => chosen.has(id)),
        month,
      ),
  }
}

const titleOf = (items: Subject[], several: string): string =>
  (items.length === 1 && items[0]?.name) || several

export const CATALOG: Record<DocumentKind, Entry> = {
  crews: {
    label: 'Crew sheet',
    noun: 'crew',
    ...about(
      ({ state }) => crewTree(state).map(({ crew }) => crew),
      (edition, crews) => ({
        title: titleOf(crews, 'Crew sheets'),
        parts: crews.map((crew) => crewPart(edition, crew)),
      }),
    ),
  },
  blank: {
    label: 'Blank crew sheet',
    noun: null,
    subjects: () => [],
    compose: (edition) => ({ title: 'Blank crew sheet', parts: [blankPart(edition)] }),
  },
  statement: {
    label: 'Monthly statement',
    noun: 'fund',
    ...about(
      ({ state }) =>
        crewTree(state).flatMap(({ crew }) => (crew.ownFund || state.funds.has(crew.id) ? [crew] : [])),
      (edition, holders, month) => ({
        title: `${titleOf(holders, 'Statements')}, ${edition.words.month(month)}`,
        parts: holders.map((holder) => statementPart(edition, holder, month)),
      }),
    ),
  },
  reputation: {
    label: 'Reputation grid',
    noun: 'crew',
    ...about(
      ({ state }) => activeCrews(state),
      (edition, crews) => ({ title: 'Reputation', parts: gridParts(edition, crews) }),
    ),
  },
  ship: {
    label: 'Ship’s morale card',
    noun: 'ship',
    ...about(
      ({ state }) => byName(state.ships.values()),
      (edition, ships) => ({
        title: `${titleOf(ships, 'Ships')}, morale`,
        parts: ships.map((ship) => shipPart(edition, ship)),
      }),
    ),
  },
}
