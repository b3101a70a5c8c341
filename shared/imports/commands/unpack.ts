import { type Collection, COLLECTION_FACTS, COLLECTIONS, LIVE } from '../../campaign/collections'
import { DEFAULT_RULES } from '../../campaign/defaults'
import type { Records, WholeCampaign } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byAge } from '../../core/lists'
import { mapIdsAndMonths, mapTexts } from '../../core/references'
import type { Transaction } from '../../core/transaction'
import { mainCrewOf } from '../../formats/crewFile'
import { replaceRanges } from '../../notes/markdown/code'
import { relink } from '../../notes/markdown/links'
import { picturesIn, pictureText } from '../../notes/markdown/pictures'
import { dropUnusedPictures } from '../../pictures/unused'
import { counterpartsIn } from './counterparts'

/** Puts a crew file's ids and months into the terms of the campaign that it joins. */
interface Translation {
  id(old: Id): Id
  month(old: number): number
  text(old: string): string
}

const oldestFirst = <Name extends Collection>(file: WholeCampaign, name: Name): Records[Name][] =>
  byAge(file[name].values() as Iterable<Records[Name]>)

/** A style that is worn joins the table. One that only history mentions leaves just its name. */
function translationFor(tx: Transaction, file: WholeCampaign): Translation {
  const { factions, npcs, styles, newStyles } = counterpartsIn(tx.state, file)
  const ids = new Map([...factions, ...npcs, ...styles])
  // The row of an NPC whom the campaign has wears the portrait that they have here.
  for (const [theirs, ours] of npcs) {
    const [from, to] = [file.npcs.get(theirs)?.portraitId, tx.get('npcs', ours).portraitId]
    if (from && to) ids.set(from, to)
  }
  const translate = (old: Id): Id => ids.get(old) ?? (ids.set(old, tx.newId()).get(old) as Id)
  // Ids tell age, so they are made in the file's order and not as they are first needed.
  for (const name of LIVE) for (const { id } of oldestFirst(file, name)) translate(id)

  for (const style of newStyles) {
    // Some rules know a standard style by its id.
    const hasId = ({ id }: { id: Id }): boolean => id === style.id
    if (DEFAULT_RULES.styles.some(hasId) && !tx.state.campaign.rules.styles.some(hasId))
      ids.set(style.id, style.id)
    tx.updateCampaign((campaign) => campaign.rules.styles.push({ ...style, id: translate(style.id) }))
  }
  for (const style of file.campaign.rules.styles)
    if (!styles.has(style.id) && !newStyles.includes(style))
      tx.put('tombstones', { id: translate(style.id), name: style.name, hidden: false })

  // A link to something that stayed behind keeps its id.
  function text(old: string): string {
    const shown = replaceRanges(old, picturesIn(old), ({ id, caption }) =>
      pictureText(translate(id), caption),
    )
    return relink(shown, (id) => ids.get(id) ?? id)
  }
  // Calendars differ, so today's month there becomes the one that is open here.
  return { id: translate, text, month: (old) => old - file.campaign.today.month + tx.month }
}

function unpack<Name extends Collection>(
  tx: Transaction,
  file: WholeCampaign,
  name: Name,
  here: Translation,
): void {
  for (const original of oldestFirst(file, name)) {
    const schema = tx.registry.schemas[name]
    let record = mapTexts(schema, mapIdsAndMonths(schema, original, here), here.text)
    for (const { arriving } of tx.registry.cascades) record = arriving?.[name]?.(tx, record) ?? record
    tx.put(name, record)
  }
}

/** Adds a crew file's contents under fresh ids, so that two copies share only factions and NPCs. */
export function unpackCrew(tx: Transaction, file: WholeCampaign): Id {
  const here = translationFor(tx, file)
  const crewId = here.id(mainCrewOf(file).id)
  tx.log({ kind: 'crewImported', crewId })
  for (const name of COLLECTIONS)
    if (name === 'tombstones' || COLLECTION_FACTS[name].inCrewFile !== 'never') unpack(tx, file, name, here)
  // An NPC or a faction that the campaign has keeps its own picture.
  dropUnusedPictures(tx, [...file.pictures.keys()].map(here.id))
  return crewId
}
