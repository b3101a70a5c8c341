import { z } from 'zod'
import { refuse } from '../../core/refusal'
import { type CharacterDraft, type SkillDraft, STORED_SCORES } from '../drafts'
import { matchTitle } from '../sheets/columns'
import { attributeOf, finishCharacter, gearOf, shaped, unusedParts, withDetail } from './character'
import { readGcsAttacks, readGcsDr } from './gcsArms'
import { enabledRows, filled, type GcsRow, isContainer, number, text } from './gcsRows'
import { readGcsTraits } from './gcsTraits'

type Json = Record<string, unknown>

const NEWEST_VERSION = 5
const ATTRIBUTE_IDS: Record<string, string> = { speed: 'basic_speed', move: 'basic_move' }

export const GCS_TEMPLATE =
  'This is a GCS template, not a character. Apply it to a character sheet in GCS, save that, and import the .gcs file.'
export const GCS_LIBRARY =
  'This is a GCS library file, a list of traits, skills or equipment. Import a character sheet (.gcs) instead.'
export const GCS_UPGRADE =
  'Open and save it in a late GCS 4 release (current GCS no longer opens it), then import it again.'

const profileShape = z.object({ name: text, portrait: text }).nullish()
const attributesShape = z.array(
  z.object({ attr_id: z.string(), calc: z.object({ value: number }).nullish() }),
)
const settingsShape = z.object({
  attributes: z.array(z.object({ id: z.string(), name: text, full_name: text })),
})

function checkedVersion(file: Json): number {
  const { type, version } = file
  if (type === 'template') refuse(GCS_TEMPLATE)
  if ('rows' in file || (typeof type === 'string' && type.endsWith('_list'))) refuse(GCS_LIBRARY)
  if (typeof version !== 'number' || (type !== undefined && type !== 'character'))
    refuse('This is not a GCS character. Import a .gcs or .gca5 character, a spreadsheet or a crew file.')
  if (version > NEWEST_VERSION)
    refuse(
      `This file is from a newer GCS (format version ${version}), and Crewbook reads up to version ${NEWEST_VERSION}. ` +
        'Update Crewbook, or enter the character by hand.',
    )
  if (version < 2 || ('ST' in file && !('attributes' in file)))
    refuse(`This is an early version ${version} GCS file, which does not store final scores. ${GCS_UPGRADE}`)
  if (!('attributes' in file))
    refuse(
      ['traits', 'advantages', 'skills', 'equipment'].some((part) => part in file) && !('profile' in file)
        ? GCS_TEMPLATE
        : 'This GCS file has no attributes. Import a character sheet that GCS saved.',
    )
  return version
}

/** Only the calculated values include bonuses from traits, so there is no safe way to work them out. */
function readScores(file: Json): CharacterDraft['scores'] {
  const attributes = shaped(attributesShape, file.attributes, 'attributes')
  const values = new Map(
    attributes.map(({ attr_id, calc }) => [attr_id.toLowerCase(), calc?.value ?? undefined]),
  )
  if (attributes.length > 0 && attributes.every(({ calc }) => !calc))
    refuse('This file does not store final scores. Open it in GCS and save it again.')
  // A sheet can define its attributes anew, under other ids.
  const defined = settingsShape.safeParse(file.settings).data?.attributes ?? []
  const scores: CharacterDraft['scores'] = {}
  for (const key of STORED_SCORES) {
    const namesakes = defined.filter(({ id, name, full_name }) =>
      [id, name, full_name].some((title) => matchTitle(title ?? '')?.field === key),
    )
    scores[key] = [ATTRIBUTE_IDS[key] ?? key, ...namesakes.map(({ id }) => id.toLowerCase())]
      .map((id) => values.get(id))
      .find((value) => value !== undefined)
  }
  return scores
}

function readSkill(row: GcsRow): SkillDraft {
  const name = filled(row, row.name)
  // The same technique can be learned for several skills.
  const basis = name.endsWith(')') ? null : row.default?.name
  const details = [row.specialization, row.optional_specialization, basis].map((each) => filled(row, each))
  return {
    name: withDetail(name, details.filter(Boolean).join(', ')),
    level: Math.floor(row.calc?.level ?? NaN),
    attribute: attributeOf(row.difficulty ?? ''),
  }
}

const leavesOf = (tree: unknown, part: string): GcsRow[] =>
  enabledRows(tree, part).filter((row) => !isContainer(row))

export function readGcs(file: Json, fileName: string): CharacterDraft {
  const version = checkedVersion(file)
  const profile = shaped(profileShape, file.profile, 'name and portrait')
  const { others, ...traits } = readGcsTraits(file.traits ?? file.advantages)
  const equipment = [file.equipment, file.other_equipment].flatMap((tree) => enabledRows(tree, 'equipment'))
  const gear = equipment.flatMap((row) =>
    // Version 2 leaves out the default class, 4. Later versions leave out a blank one.
    gearOf(
      filled(row, row.description),
      String(row.legality_class ?? (version === 2 ? 4 : '')),
      row.quantity ?? 0,
    ),
  )
  const armor = readGcsDr(file.settings)
  return finishCharacter(
    {
      name: profile?.name ?? '',
      fileId: typeof file.id === 'string' ? file.id : '',
      scores: { ...readScores(file), dr: armor.dr },
      attacks: readGcsAttacks(file),
      ...traits,
      skills: leavesOf(file.skills, 'skills').map(readSkill),
      gear,
      portrait: profile?.portrait || null,
      leftOut: [
        ...armor.leftOut,
        ...unusedParts({
          'other trait': others,
          spell: leavesOf(file.spells, 'spells').length,
          'unclassed item': equipment.length - gear.length,
        }),
      ],
    },
    fileName,
  )
}
