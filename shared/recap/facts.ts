// What a recap needs to know of a journal line, beyond its sentence. It is part of what the players are given.
import type { Id } from '../core/fields'
import type { JobStatus } from '../jobs/kinds'
import type { JournalEvent } from '../journal/schema'
import { linksIn } from '../notes/markdown/links'
import { withoutSecrets } from '../notes/markdown/secrets'
import type { View } from '../players/view'
import { battleText, fightText } from './fights'

/** Records go by their keys. */
export type Fact =
  | { kind: 'fight'; text: string }
  /** `status` is what the line made it, and `outcome` the shared note on its settlement. */
  | { kind: 'job'; job: string; status?: JobStatus; outcome?: string }
  | { kind: 'roster'; crew: string; person: string; heads: number }
  | { kind: 'standing'; crew: string; faction: string; change: number }
  | { kind: 'clock'; goal: string; change: number }
  | { kind: 'met'; names: string[] }

type PageView = Omit<View, 'state'>

/** A link with words of its own, such as "the stranger", does not say who is meant. */
const linkedIn = (note: string): Id[] =>
  linksIn(withoutSecrets(note)).flatMap(({ id, label }) => (id && !label ? id : []))

const met = (view: PageView, ids: Id[]): Fact | null => {
  const names = ids.filter(view.isSeen).map(view.title)
  return names.length > 0 ? { kind: 'met', names } : null
}

/** `event` is as the players are told it, and `written` as it happened. */
export function factOf(view: PageView, event: JournalEvent, written: JournalEvent): Fact | null {
  switch (event.kind) {
    case 'encounterEnded':
      return { kind: 'fight', text: fightText(view, event, (written as typeof event).crews) }
    case 'battleEnded':
      return { kind: 'fight', text: battleText(view, event) }
    case 'jobStatusChanged':
      return { kind: 'job', job: view.key(event.jobId), status: event.status }
    case 'jobSettled':
      return { kind: 'job', job: view.key(event.jobId), outcome: event.note }
    case 'deadlineMissed':
      return { kind: 'job', job: view.key(event.jobId) }
    case 'memberJoined':
    case 'memberLeft': {
      const heads = event.kind === 'memberJoined' ? event.heads : -event.heads
      return { kind: 'roster', crew: view.title(event.crewId), person: view.title(event.personId), heads }
    }
    case 'reputationChanged': {
      const { crewId, factionId, from, to, cause } = event
      // A first impression is where a standing starts, and no change to it.
      if (cause?.kind === 'appearance') return null
      const change = (to ?? 0) - (from ?? 0)
      return { kind: 'standing', crew: view.key(crewId), faction: view.key(factionId), change }
    }
    case 'goalMoved':
      return { kind: 'clock', goal: view.key(event.goalId), change: event.to - event.from }
    case 'goalResolved':
      return { kind: 'clock', goal: view.key(event.goalId), change: 0 }
    case 'contactAdded':
    case 'contactTurned':
    case 'allyBought':
    case 'enemyGained':
      return met(view, [event.contactId])
    case 'noteWritten':
      return met(view, linkedIn((written as typeof event).note))
    default:
      return null
  }
}
