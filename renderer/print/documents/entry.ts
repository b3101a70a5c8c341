// What the catalog's entries are made of.
import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { dotted, type Part, type Sheet } from '@shared/core/text/sheet'
import type { Listing } from '@shared/players/listing'
import { monthText } from '@shared/time/text'
import { type Archives, type Edition, EDITION_LABELS, type Reader } from '../edition'
import { gmNotes, type Noted } from './gmNotes'

/** What a document can be about, such as a crew. */
export interface Subject {
  id: Id
  name: string
  archived?: boolean
  pictureId?: Id
  /** A page that the players are not shown. It is printed for them only if it is ticked by itself. */
  isUnshared?: boolean
}

export interface PrintedDocument {
  title: string
  parts: Part[]
}

export interface Entry {
  label: string
  /** What its subjects are called. Null for a document about nothing in particular. */
  noun: string | null
  /** Its one edition, or none for a blank form. Without this, it has both. */
  readers?: [] | [Reader]
  /** Starts with only what was asked for ticked, where printing all is seldom meant. */
  startsEmpty?: boolean
  subjects(edition: Edition): Subject[]
  compose(edition: Edition, chosen: ReadonlySet<Id>, month: number): PrintedDocument
}

/** A chosen subject, with its name and key in the edition. */
export interface Chosen<Item> {
  record: Item
  title: string
  key: string
}

/** Those that are not Secret in this edition. */
export const seen = <Item extends Subject>({ shown }: Edition, records: Item[]): Chosen<Item>[] =>
  records.flatMap((record) => {
    const each = shown.get(record.id)
    return each ? { record, title: each.title, key: each.key } : []
  })

/** Ties a kind of subject to the document that is made from the chosen ones. Only what is Open has figures to print. */
export function about<Item extends Subject>(
  all: (state: State) => Item[],
  compose: (edition: Edition, items: Chosen<Item>[], month: number) => PrintedDocument,
): Pick<Entry, 'subjects' | 'compose'> {
  const open = (edition: Edition): Chosen<Item>[] =>
    seen(edition, all(edition.state)).filter(
      ({ record }) => edition.shown.get(record.id)?.visibility === 'open',
    )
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

export const eyebrowOf = ({ campaign }: Listing | State, reader: Reader): string =>
  dotted(campaign.name, monthText(campaign.calendar, campaign.month), EDITION_LABELS[reader])

type Draw = (listing: Listing) => Omit<Sheet, 'eyebrow'>

/** Makes parts that share one listing, which waits until the first of them is drawn. */
export function partMaker(
  edition: Edition,
  items: Chosen<Subject>[],
  archives: Archives = {},
): (name: string, draw: Draw, noted?: () => Noted) => Part {
  let loading: Promise<Listing> | undefined
  return (name, draw, noted) => ({
    name,
    async make() {
      const listing = await (loading ??= edition.list(
        {
          ...archives,
          pictures: [...(archives.pictures ?? []), ...items.flatMap(({ record }) => record.pictureId ?? [])],
        },
        new Set(items.map(({ record }) => record.id)),
      ))
      const sheet = draw(listing)
      const notes = edition.reader === 'gm' && noted ? gmNotes(noted()) : []
      return { ...sheet, eyebrow: eyebrowOf(listing, edition.reader), blocks: [...sheet.blocks, ...notes] }
    },
  })
}

export const keyed = <Item extends { key: string }>(items: Item[], key: string): Item =>
  items.find((each) => each.key === key) as Item

export const titleOf = (items: Chosen<Subject>[], several: string): string =>
  (items.length === 1 && items[0]?.title) || several
