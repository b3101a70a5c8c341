import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { byName } from '@shared/core/lists'
import { dotted, type Part, type Sheet } from '@shared/core/text/sheet'
import { activeCrews, crewTree } from '@shared/crews/family'
import { rosterOf } from '@shared/crews/roster'
import { pageId } from '@shared/money/funds'
import { hasLedger } from '@shared/money/players'
import type { Listing } from '@shared/players/listing'
import { monthIn } from '@shared/players/reading'
import { monthText } from '@shared/time/text'
import { type Archives, type Edition, EDITION_LABELS } from '../edition'
import type { PrintRequest } from '../public/openPrint'
import { blankPart } from './blankSheet'
import { crewSheet } from './crewSheet'
import { gmNotes, type Noted, notedOnCrew } from './gmNotes'
import { moraleCard } from './moraleCard'
import { bandsOf, gridSheet } from './reputationGrid'
import { statementSheet } from './statement'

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

/** A chosen subject, with its name and key in the edition. */
interface Chosen<Item> {
  record: Item
  title: string
  key: string
}

/** Ties a kind of subject to the document that is made from the chosen ones. Only what is Open has figures to print. */
function about<Item extends Subject>(
  all: (state: State) => Item[],
  compose: (edition: Edition, items: Chosen<Item>[], month: number) => PrintedDocument,
): Pick<Entry, 'subjects' | 'compose'> {
  const open = ({ state, shown }: Edition): Chosen<Item>[] =>
    all(state).flatMap((record) => {
      const each = shown.get(record.id)
      return each?.visibility === 'open' ? { record, title: each.title, key: each.key } : []
    })
  return {
    subjects: (edition) => open(edition).map(({ record }) => record),
    compose: (edition, chosen, month) =>
      compose(
        edition,
        open(edition).filter(({ record }) => chosen.has(record.id)),
        month,
      ),
  }
}

type Draw = (listing: Listing) => Omit<Sheet, 'eyebrow'>

/** Makes parts that share one listing, which waits until the first of them is drawn. */
function partMaker(
  edition: Edition,
  items: Chosen<Subject>[],
  archives: Archives = {},
): (name: string, draw: Draw, noted?: () => Noted) => Part {
  let loading: Promise<Listing> | undefined
  return (name, draw, noted) => ({
    name,
    async make() {
      const listing = await (loading ??= edition.list(
        archives,
        new Set(items.map(({ record }) => record.id)),
      ))
      const { campaign } = listing
      const sheet = draw(listing)
      const notes = edition.reader === 'gm' && noted ? await gmNotes(noted()) : []
      const eyebrow = dotted(campaign.name, monthIn(listing, campaign.month), EDITION_LABELS[edition.reader])
      return { ...sheet, eyebrow, blocks: [...sheet.blocks, ...notes] }
    },
  })
}

const keyed = <Item extends { key: string }>(items: Item[], key: string): Item =>
  items.find((each) => each.key === key) as Item

const titleOf = (items: Chosen<Subject>[], several: string): string =>
  (items.length === 1 && items[0]?.title) || several

export const CATALOG: Record<DocumentKind, Entry> = {
  crews: {
    label: 'Crew sheet',
    noun: 'crew',
    ...about(
      (state) => crewTree(state).map(({ crew }) => crew),
      (edition, crews) => {
        const { state } = edition
        const pictures = crews.flatMap(({ record }) =>
          rosterOf(state, record).flatMap((each) => each.portraitId ?? []),
        )
        const part = partMaker(edition, crews, { pictures })
        const parts = crews.map(({ title, key, record }) =>
          part(
            title,
            (listing) => crewSheet(listing, keyed(listing.crews, key)),
            () => notedOnCrew(state, record),
          ),
        )
        return { title: titleOf(crews, 'Crew sheets'), parts }
      },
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
      (state) => crewTree(state).flatMap(({ crew }) => (hasLedger(state, crew) ? crew : [])),
      (edition, holders, month) => {
        const when = monthText(edition.state.campaign.calendar, month)
        const part = partMaker(edition, holders, {
          ledger: holders.map(({ record }) => pageId(record.id, month)),
        })
        const parts = holders.map(({ title, key }) =>
          part(dotted(title, when), (listing) => statementSheet(listing, keyed(listing.funds, key), month)),
        )
        return { title: `${titleOf(holders, 'Statements')}, ${when}`, parts }
      },
    ),
  },
  reputation: {
    label: 'Reputation grid',
    noun: 'crew',
    ...about(activeCrews, (edition, crews) => {
      const part = partMaker(edition, crews)
      const listed = (listing: Listing): Listing['crews'] => crews.map(({ key }) => keyed(listing.crews, key))
      const parts = bandsOf(crews.length).map((band) =>
        part(
          band.name,
          (listing) => gridSheet(listing, listed(listing), band),
          () => (band.to === crews.length ? byName(edition.state.factions.values()) : []),
        ),
      )
      return { title: 'Reputation', parts }
    }),
  },
  ship: {
    label: 'Ship’s morale card',
    noun: 'ship',
    ...about(
      (state) => byName(state.ships.values()),
      (edition, ships) => {
        const part = partMaker(edition, ships)
        const parts = ships.map(({ title, key, record }) =>
          part(
            title,
            (listing) => moraleCard(keyed(listing.ships, key)),
            () => [record],
          ),
        )
        return { title: `${titleOf(ships, 'Ships')}, morale`, parts }
      },
    ),
  },
}
