import type { IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'
import { whoIdOf } from './contacts'

export const checkPeople: IntegrityCheck = ({ contacts, crews }) => {
  const pairs = new Set<string>()
  for (const contact of contacts.values()) {
    const pair = `${contact.crewId} ${whoIdOf(contact)}`
    if (pairs.has(pair) || contact.crewId === whoIdOf(contact))
      refuse(
        `The crew “${crews.get(contact.crewId)?.name}” lists itself, or someone twice, as a friend or foe.`,
      )
    pairs.add(pair)
  }
}
