import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { LIMITS } from '../../core/limits'
import { nameKey } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { FLUENCIES } from '../../crews/kinds'
import type { CharacterDraft, DisadvantageDraft, GearDraft, LanguageDraft } from '../drafts'
import { distinct, STORED_SCORES } from '../drafts'
import { splitMarks } from '../fluency'
import { parseDecimal } from '../number'
import { quote } from '../quote'
import type { WrittenAttack } from './arms'
import { attributeOf, finishCharacter, gearOf, unusedParts, withDetail } from './character'
import { GCS_LIBRARY, GCS_TEMPLATE, GCS_UPGRADE } from './gcs'

const SCORE_NAMES: Record<string, string> = { hp: 'hit points', speed: 'basic speed', move: 'basic move' }
const OTHER_TRAITS = ['advantages', 'perks', 'disadvantages', 'quirks', 'features']

/** Every element at a path such as "modifiers/modifier". */
function all(node: unknown, path: string): unknown[] {
  const childrenOf = (parent: unknown, tag: string): unknown =>
    typeof parent === 'object' && parent !== null ? (Reflect.get(parent, tag) ?? []) : []
  return path
    .split('/')
    .reduce<unknown[]>((nodes, tag) => nodes.flatMap((one) => childrenOf(one, tag)), [node])
}

function text(node: unknown, path: string): string {
  return all(node, path).find((value): value is string => typeof value === 'string' && value !== '') ?? ''
}

function fullName(trait: unknown): string {
  return withDetail(text(trait, 'name'), text(trait, 'nameext'))
}

function parse(xml: string): object {
  if (/<!ENTITY/i.test(xml))
    refuse('This XML file declares its own entities, which a GCA5 character never does.')
  const verdict = XMLValidator.validate(xml)
  if (verdict !== true)
    refuse(
      `This file is damaged or cut short: its XML breaks at line ${verdict.err.line}. Save it again from GCA5.`,
    )
  const options = {
    parseTagValue: false,
    htmlEntities: true,
    removeNSPrefix: true,
    maxNestedTags: LIMITS.nesting,
  }
  try {
    return new XMLParser(options).parse(xml)
  } catch {
    return refuse(
      `This XML file is damaged, or nested more than ${LIMITS.nesting} deep. Save it again from GCA5.`,
    )
  }
}

function characterIn(root: object): unknown {
  if ('character' in root) refuse(`This is a GCS character in the old XML format. ${GCS_UPGRADE}`)
  if ('template' in root) refuse(GCS_TEMPLATE)
  if (Object.keys(root).some((tag) => tag.endsWith('_list'))) refuse(GCS_LIBRARY)
  const characters = all(root, 'gca5/character')
  if (characters.length > 1)
    refuse('This file holds several characters. Save each from GCA5 as its own file.')
  return (
    characters[0] ?? refuse('This XML file holds no GCA5 character. Import a .gca5 file that GCA5 saved.')
  )
}

function readScores(attributes: unknown[]): CharacterDraft['scores'] {
  const scores: CharacterDraft['scores'] = {}
  for (const key of STORED_SCORES) {
    const trait = attributes.find((one) => nameKey(fullName(one)) === (SCORE_NAMES[key] ?? key))
    if (trait) scores[key] = parseDecimal(text(trait, 'score') || refuse(`${fullName(trait)} has no score.`))
  }
  return scores
}

/** A language may be split in two traits. Speech counts first. */
function readLanguages(traits: unknown[]): LanguageDraft[] {
  const halves = traits.map((trait) => {
    const { name, marks } = splitMarks(fullName(trait))
    const level = Math.min(Math.floor(Number(text(trait, 'level'))) || 0, FLUENCIES.length)
    return { name, level, rank: level > 0 && !marks.includes('written') ? level + FLUENCIES.length : level }
  })
  return distinct(halves, ({ rank }) => rank).map(({ name, level }) => ({
    name,
    level: FLUENCIES[level - 1] ?? 'broken',
  }))
}

function readDisadvantage(trait: unknown): DisadvantageDraft[] {
  const roll = all(trait, 'modifiers/modifier').find((one) => /^self.?control/i.test(text(one, 'group')))
  if (!roll) return []
  // A roll with no number is one that is never resisted.
  const number = /\d+/.exec(`${text(roll, 'shortname')} ${text(roll, 'name')}`)?.[0]
  return [{ name: fullName(trait), selfControl: Number(number) || 1 }]
}

function readGear(trait: unknown): GearDraft[] {
  return gearOf(fullName(trait), text(trait, 'attackmodes/attackmode/lc'), Number(text(trait, 'count') || 1))
}

/** Most traits have an empty attack mode, which is no attack. */
function readAttackModes(trait: unknown): WrittenAttack[] {
  return all(trait, 'attackmodes/attackmode')
    .filter((mode) => text(mode, 'chardamage') || text(mode, 'charskillscore'))
    .map((mode) => {
      const [name, usage, divisor] = [fullName(trait), text(mode, 'name'), text(mode, 'chararmordivisor')]
      return {
        name: withDetail(name, usage === name || /^\[.*\]$/.test(usage) ? '' : usage),
        kind: text(mode, 'charrangemax') || text(mode, 'rangemax') ? 'ranged' : 'melee',
        level: Number(text(mode, 'charskillscore') || NaN),
        damage: `${text(mode, 'chardamage')}${divisor && `(${divisor === '!' ? '∞' : divisor})`} ${text(mode, 'chardamtype')}`,
      }
    })
}

/** As it is written, such as "12/5*". The character has a body, and so has each loadout. */
function torsoDr(wearer: unknown): string {
  return text(
    all(wearer, 'body/bodyitem').find((part) => nameKey(text(part, 'name')) === 'torso'),
    'dr',
  )
}

/** Of a split DR, the first figure counts. */
function readDr(character: unknown): { dr: number | undefined; leftOut: string[] } {
  const written = torsoDr(character)
  const dr = /^\d+/.test(written) ? parseInt(written, 10) : undefined
  const loadouts = all(character, 'loadouts/loadout').filter(
    (each) => parseInt(torsoDr(each), 10) > (dr ?? 0),
  )
  return {
    dr,
    leftOut: [
      ...(written.includes('/') ? [`DR ${quote(written)} is read as ${dr ?? 0}.`] : []),
      ...loadouts.map((each) => `DR ${quote(torsoDr(each))} of the loadout ${quote(text(each, 'name'))}.`),
    ],
  }
}

export function readGca5(xml: string, fileName: string): CharacterDraft {
  const character = characterIn(parse(xml))
  const traits = (list: string): unknown[] => all(character, `traits/${list}/trait`)
  const disadvantages = traits('disadvantages').flatMap(readDisadvantage)
  const gear = traits('equipment').flatMap(readGear)
  const armor = readDr(character)
  const lists = Object.keys(Object(all(character, 'traits')[0]))
  return finishCharacter(
    {
      name: text(character, 'name'),
      fileId: '',
      scores: { ...readScores(traits('attributes')), dr: armor.dr },
      attacks: lists.flatMap(traits).flatMap(readAttackModes),
      languages: readLanguages(traits('languages')),
      cultures: traits('cultures').map((trait) => ({ name: splitMarks(fullName(trait)).name })),
      skills: traits('skills').map((trait) => ({
        name: fullName(trait),
        level: Number(text(trait, 'level') || NaN),
        attribute: attributeOf(text(trait, 'type')),
      })),
      disadvantages,
      gear,
      portrait: text(character, 'vitals/portraitimage') || null,
      leftOut: [
        ...armor.leftOut,
        ...unusedParts({
          'other trait': OTHER_TRAITS.flatMap(traits).length - disadvantages.length,
          spell: traits('spells').length,
          'unclassed item': traits('equipment').length - gear.length,
        }),
      ],
    },
    fileName,
  )
}
