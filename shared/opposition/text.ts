import { attackDamageText } from '../arms/text'
import { listedLevel } from '../arms/borne'
import type { State } from '../campaign/state'
import { LIMITS } from '../core/limits'
import { maxBy } from '../core/lists'
import { capitalized, matcher, numberText, searchKey } from '../core/text/format'
import { QUALITIES, type Quality } from './kinds'
import type { CrewTemplate, Rank, Squad } from './schema'
import { STOCK } from './stock'
import { atQuality, crewTemplatesOf, findTemplate, usualSquad } from './templates'

/** "veteran marines". The GM's own templates keep their capitals. */
function kindText(template: CrewTemplate, quality: Quality): string {
  const name = STOCK.some((each) => each === template) ? template.name.toLowerCase() : template.name
  return quality === 'regular' ? name : `${quality} ${name}`
}

export const crewNameOf = (template: CrewTemplate, quality: Quality): string =>
  capitalized(kindText(template, quality)).slice(0, LIMITS.nameLength)

/** "40 veteran marines". */
export function squadText(state: State, { templateId, heads, quality }: Squad): string {
  const template = findTemplate(state, templateId)
  return template ? `${numberText(heads)} ${kindText(template, quality)}` : ''
}

/** What most of them fight with: "Service rifle 14, 4d pi · DR 6". */
export function armsText({ ranks, dr }: CrewTemplate, quality: Quality): string {
  const rank = atQuality(maxBy(ranks, ({ count }) => count) as Rank, quality)
  const attack = rank.attacks.find(({ kind }) => kind === 'ranged') ?? rank.attacks[0]
  const named = attack && [attack.name, listedLevel(attack, rank) ?? ''].join(' ').trim()
  return `${attack ? `${named}, ${attackDamageText(attack, rank.st)}` : 'Unarmed'} · DR ${numberText(dr ?? rank.dr)}`
}

const TYPED = new RegExp(String.raw`^(?:([1-9][\d,]*)\s+)?(?:(${QUALITIES.join('|')})\s+)?(.+)$`, 'i')

/** The squads that "40 veteran marines" or "add 4 thugs" can mean. A name alone means none, since it may be a crew's. */
export function squadsMeant(state: State, text: string): Squad[] {
  const [, size, quality, name] = TYPED.exec(text.trim().replace(/^add\s+/i, '')) ?? []
  if (!name || !(size || quality)) return []
  const matches = matcher(name)
  return crewTemplatesOf(state)
    .filter((template) => matches(searchKey(template.name)))
    .map(usualSquad)
    .map((usual) => ({
      ...usual,
      heads: size ? Number(size.replaceAll(',', '')) : usual.heads,
      quality: QUALITIES.find((each) => each === quality?.toLowerCase()) ?? usual.quality,
    }))
}
