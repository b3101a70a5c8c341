import { byName } from '@shared/core/lists'
import { dotted } from '@shared/core/text/sheet'
import { activeCrews, crewTree } from '@shared/crews/family'
import { rosterOf } from '@shared/crews/roster'
import { pageId } from '@shared/money/funds'
import { hasLedger } from '@shared/money/players'
import type { Listing } from '@shared/players/listing'
import { monthText } from '@shared/time/text'
import type { PrintRequest } from '../public/openPrint'
import { blankPart } from './blankSheet'
import { crewSheet } from './crewSheet'
import { about, type Entry, keyed, partMaker, titleOf } from './entry'
import { notedOnCrew } from './gmNotes'
import { pageEntry } from './handout'
import { jobEntry } from './jobBriefing'
import { moraleCard } from './moraleCard'
import { oppositionEntry } from './oppositionCard'
import { prepEntry } from './prepSheet'
import { bandsOf, gridSheet } from './reputationGrid'
import { statementSheet } from './statement'

export type DocumentKind = PrintRequest['document']

/** Past this many roster rows in one PDF, its tables are drawn with fewer cells. */
const MOST_ROWS = 250

export const CATALOG: Record<DocumentKind, Entry> = {
  crews: {
    label: 'Crew sheet',
    noun: 'crew',
    ...about(
      (state) => crewTree(state).map(({ crew }) => crew),
      (edition, crews) => {
        const { state } = edition
        const rows = crews.flatMap(({ record }) => rosterOf(state, record))
        const pictures = rows.flatMap((each) => each.portraitId ?? [])
        const isDense = rows.length > MOST_ROWS
        const part = partMaker(edition, crews, { pictures })
        const parts = crews.map(({ title, key, record }) =>
          part(
            title,
            (listing) => ({ ...crewSheet(listing, keyed(listing.crews, key)), isDense }),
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
    readers: [],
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
  job: jobEntry,
  page: pageEntry,
  prep: prepEntry,
  opposition: oppositionEntry,
}
