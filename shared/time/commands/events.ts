import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { blankEvent, type EventFields } from '../occurrences'

export const addEvent: Command<Partial<EventFields> & { name: string }, Id> = {
  run(tx, fields) {
    const { id } = tx.put('calendarEvents', {
      id: tx.newId(),
      ...blankEvent(tx.state.campaign.today),
      ...fields,
    })
    tx.log({ kind: 'eventAdded', eventId: id })
    return id
  },
}

export const editEvent: Command<{ eventId: Id; fields: Partial<EventFields> }> = {
  run(tx, { eventId, fields }) {
    tx.patch('calendarEvents', eventId, fields)
    tx.log({ kind: 'eventChanged', eventId })
  },
}

export const deleteEvent: Command<{ eventId: Id }> = {
  run(tx, { eventId }) {
    tx.log({ kind: 'eventDeleted', eventId: tx.get('calendarEvents', eventId).id })
    tx.softDelete('calendarEvents', eventId)
  },
}
