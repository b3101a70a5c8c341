import { z } from 'zod'
import { appearanceLines } from '../appearance/players'
import { campaignLines } from '../campaign/players'
import { gathered } from '../campaign/subjects'
import type { EventShapes } from '../core/events'
import type { Id } from '../core/fields'
import { mapIdsAndMonths, mapTexts } from '../core/references'
import { capitalized } from '../core/text/format'
import { crewLines } from '../crews/players'
import { encounterLines } from '../encounter/players'
import { experienceLines } from '../experience/players'
import { gearLines } from '../gear/players'
import { goalLines } from '../goals/players'
import { jobLines } from '../jobs/players'
import { moneyLines } from '../money/players'
import { type Illustrated, numberPictures, replaceToldLinks, withoutHidden } from '../notes/told'
import { peopleLines } from '../people/players'
import { placeLines } from '../places/players'
import { viewThen } from '../players/pasts'
import type { LineRules } from '../players/rules'
import type { View } from '../players/view'
import { type Fact, factOf } from '../recap/facts'
import { shipLines } from '../ships/players'
import { standingLines } from '../standing/players'
import { timeLines } from '../time/players'
import { inPageOrder } from './pages'
import type { EventKind, JournalEvent, JournalLine } from './schema'
import { isStory, sentence, type Topic, topicOf } from './sentences'

/** An event that is not here is private. */
const RULES: LineRules = {
  ...campaignLines,
  ...crewLines,
  ...moneyLines,
  ...standingLines,
  ...appearanceLines,
  ...gearLines,
  ...peopleLines,
  ...placeLines,
  ...jobLines,
  ...goalLines,
  ...experienceLines,
  ...encounterLines,
  ...shipLines,
  ...timeLines,
}

export const isEverTold = ({ event }: JournalLine): boolean => event.kind in RULES

const SHAPES: EventShapes = gathered('events')
const schemas = new Map<EventKind, z.ZodType>()

/** Made at first use, since a worker would take 5 ms longer to start with one for every kind. */
function schemaOf(kind: EventKind): z.ZodType {
  const schema = schemas.get(kind) ?? z.object(SHAPES[kind])
  schemas.set(kind, schema)
  return schema
}

type PageView = Omit<View, 'state'>
type AnyRule = (event: JournalEvent, view: PageView) => JournalEvent | false

/** Whatever its rule forgot, a line names nothing Secret and holds no text that is held back. */
function forPlayers(view: PageView, written: JournalEvent): JournalEvent | null {
  const listed = (RULES[written.kind] as AnyRule | undefined)?.(written, view)
  if (!listed) return null
  const schema = schemaOf(written.kind)
  let namesSecret = false
  mapIdsAndMonths(schema, listed, {
    id: (id) => ((namesSecret ||= !view.isSeen(id)), id),
    month: (month) => month,
  })
  if (namesSecret) return null
  const event = 'shared' in listed && 'note' in listed ? { ...listed, note: view.note(listed) } : listed
  return mapTexts(schema, event, (text) => view.text(text)) === event ? event : null
}

/** A secret roll takes its consequences in a fight with it, all but the fight's start, rounds and end. */
const tellsOfRoll = (event: JournalEvent): boolean =>
  event.kind.endsWith('Rolled') ||
  ((event.kind in encounterLines || event.kind in shipLines) && !('partyIds' in event))

/** A line's event as the view's audience may know it, or null. */
export function toldEvent(view: PageView, line: JournalLine): JournalEvent | null {
  const { event, secretRoll } = line
  if (view.seesAll) return event
  return secretRoll && tellsOfRoll(event) ? null : forPlayers(viewThen(view, line), event)
}

export interface ListedLine {
  month: number
  day: number | null
  session: number
  kind: EventKind
  topic: Topic
  /** False for a roll, or for bookkeeping. */
  isStory: boolean
  text: string
  fact?: Fact
  /** A shared note that has pictures. `text` has their captions instead. */
  illustrated?: Illustrated
}

/** A page of the journal is listed from itself alone, so its pictures are looked up afterward. */
type Unfinished = ListedLine & { pictured?: { text: string; ids: Id[] } }

function picturedOf(view: PageView, { event }: JournalLine): Unfinished['pictured'] {
  if (view.seesAll || event.kind !== 'noteWritten' || !event.note.includes('![')) return undefined
  const ids: Id[] = []
  const text = numberPictures(replaceToldLinks(withoutHidden(event.note), view.linked), ids)
  return ids.length > 0 ? { text, ids } : undefined
}

function withPictures({ pictures }: View['state'], unfinished: Unfinished): ListedLine {
  if (!unfinished.pictured) return unfinished
  const { pictured, ...line } = unfinished
  const images = pictured.ids.map((id) => pictures.get(id)?.image ?? '')
  return { ...line, illustrated: { text: pictured.text, pictures: images } }
}

function listLine(view: PageView, line: JournalLine): Unfinished[] {
  const { month, day, session } = line
  const event = toldEvent(view, line)
  if (!event) return []
  const { kind } = event
  const fact = factOf(viewThen(view, line), event, line.event)
  const pictured = picturedOf(view, line)
  const text = sentence(event, view.words)
  // A sentence may start with a stand-in such as "someone".
  return [
    {
      month,
      day: day ?? null,
      session,
      kind,
      topic: topicOf(kind),
      isStory: isStory(kind),
      text: kind === 'noteWritten' ? text : capitalized(text),
      ...(fact && { fact }),
      ...(pictured && { pictured }),
    },
  ]
}

/** Oldest first, and not in pages, whose lengths would count the lines that are left out. */
export const listJournal = (view: View): ListedLine[] =>
  view.part('journal', { label: 'Journal', address: '/journal' }, ({ state, page }) =>
    inPageOrder(state.journal.values())
      .flatMap((each) => page(each, (inner) => each.lines.flatMap((line) => listLine(inner, line))))
      .map((line) => withPictures(state, line)),
  )
