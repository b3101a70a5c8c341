import type { Id } from '../core/fields'
import { recordsOf, type Upgrade } from '../core/upgrade'
import type { Secrecy } from '../players/kinds'
import { blankNpc } from './blank'

type OldContact = Secrecy & { id: Id; crewId: Id; name: string; notes: string }
type OldCrew = Secrecy & { id: Id; parentId: Id | null }

/** Each contact becomes an NPC under the same id, so that journal lines and XP logs still name them. */
export const upgradePeople: Upgrade = (document) => {
  const crews = new Map(recordsOf<OldCrew>(document, 'crews').map((crew) => [crew.id, crew]))
  function isHidden(crewId: Id): boolean {
    // A set, since a damaged file may have crews that are part of one another.
    const line = new Set([crews.get(crewId)])
    for (const crew of line) if (crew?.parentId) line.add(crews.get(crew.parentId))
    return [...line].some((crew) => crew?.visibility !== 'open')
  }

  const old = recordsOf<OldContact>(document, 'contacts')
  document.npcs = old.map(({ id, crewId, name, notes, visibility }) => ({
    ...blankNpc(id, name),
    notes,
    // In format 1 a hidden crew hid its contacts too.
    visibility: isHidden(crewId) ? 'secret' : visibility,
  }))
  document.contacts = old.map(({ name, notes, visibility, coverName, description, ...contact }) => ({
    ...contact,
    who: { npcId: contact.id },
    hidden: false,
  }))
}
