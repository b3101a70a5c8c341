import { DEFAULT_RULES } from '../../campaign/defaults'
import type { WholeCampaign } from '../../campaign/state'
import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import { mainCrewOf } from '../../formats/crewFile'
import { Translation } from './translation'
import { unpackMoney } from './unpackMoney'
import { unpackWorld } from './unpackWorld'

/** A style that is worn joins the table. One that only history mentions leaves just its name. */
function unpackStyles(here: Translation): void {
  const { tx, known, file } = here
  for (const style of known.newStyles) {
    // Some rules know a standard style by its id.
    const hasId = ({ id }: { id: Id }): boolean => id === style.id
    const keepsId = DEFAULT_RULES.styles.some(hasId) && !tx.state.campaign.rules.styles.some(hasId)
    const id = keepsId ? style.id : here.id(style.id)
    known.styles.set(style.id, id)
    tx.updateCampaign((campaign) => campaign.rules.styles.push({ ...style, id }))
  }
  for (const { id, name } of file.campaign.rules.styles)
    if (!known.styles.has(id)) tx.put('tombstones', { id: here.id(id), name, hidden: false })
}

function unpackPeople(here: Translation): void {
  const { tx } = here
  for (const portrait of here.all('portraits')) tx.put('portraits', { ...portrait, id: here.id(portrait.id) })
  for (const person of here.all('people'))
    tx.put('people', {
      ...person,
      id: here.id(person.id),
      splitFrom: person.splitFrom && here.id(person.splitFrom),
      portraitId: person.portraitId && here.id(person.portraitId),
    })
  for (const crew of here.all('crews'))
    tx.put('crews', {
      ...crew,
      id: here.id(crew.id),
      parentId: crew.parentId && here.id(crew.parentId),
      members: crew.members.map(({ personId, joined, left }) => ({
        personId: here.id(personId),
        joined: here.month(joined),
        left: here.maybeMonth(left),
      })),
      styleId: crew.styleId && here.style(crew.styleId),
      temporaryStyleId: crew.temporaryStyleId && here.style(crew.temporaryStyleId),
      gizmoUsedIn: null,
      muster: null,
    })
  for (const { id, log, boosts, techniques } of here.all('experience'))
    tx.put('experience', {
      id: here.id(id),
      boosts,
      techniques: techniques.map((technique) => ({ ...technique, id: here.id(technique.id) })),
      log: here
        .dated(log)
        .map((line) => ({ ...line, subjectId: line.subjectId && here.subject(line.subjectId) })),
    })
}

/** Adds a crew file's contents under fresh ids, so that the same file can come in twice and share nothing. */
export function unpackCrew(tx: Transaction, file: WholeCampaign): Id {
  const here = new Translation(tx, file)
  const crewId = here.id(mainCrewOf(file).id)
  tx.log({ kind: 'crewImported', crewId })
  for (const step of [unpackStyles, unpackPeople, unpackWorld, unpackMoney]) step(here)
  for (const tombstone of here.all('tombstones'))
    tx.put('tombstones', { ...tombstone, id: here.id(tombstone.id) })
  return crewId
}
