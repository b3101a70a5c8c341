import { z } from 'zod'
import { refuse } from '../../refusal'
import { SCORE_LABELS } from '../../text/labels'
import { type CharacterDraft, type GearDraft, type SkillDraft, STORED_SCORES } from '../drafts'
import { attributeOf, finishCharacter, shaped, unusedParts, withDetail } from './character'
import { enabledRows, filled, isContainer } from './gcsRows'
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

const profileShape = z.object({ name: z.string().nullish(), portrait: z.string().nullish() }).nullish()
const attributesShape = z.array(
  z.object({ attr_id: z.string(), calc: z.object({ value: z.number().nullish() }).nullish() }),
)

function checkKind(file: Json): number {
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
  if (version < 2) refuse(`This is a version 1 GCS file, which does not store final scores. ${GCS_UPGRADE}`)
  if (!('attributes' in file))
    refuse(
      ['traits', 'advantages', 'skills', 'equipment'].some((part) => part in file) && !('profile' in file)
        ? GCS_TEMPLATE
        : 'This GCS file has no attributes. Import a character sheet that GCS saved.',
    )
  return version
}

function readScores(list: unknown): CharacterDraft['scores'] {
  const attributes = shaped(attributesShape, list, 'attributes')
  const scores: CharacterDraft['scores'] = {}
  for (const key of STORED_SCORES) {
    const attribute = attributes.find(({ attr_id }) => attr_id.toLowerCase() === (ATTRIBUTE_IDS[key] ?? key))
    if (!attribute) continue
    // Only the calculated value includes bonuses from traits, so there is no safe way to work it out.
    scores[key] =
      attribute.calc?.value ??
      refuse(`This file does not store the final ${SCORE_LABELS[key]}. Open it in GCS and save it again.`)
  }
  return scores
}

function readSkills(tree: unknown): SkillDraft[] {
  return enabledRows(tree, 'skills')
    .filter((row) => !isContainer(row))
    .map((row) => ({
      name: withDetail(filled(row, row.name), filled(row, row.specialization)),
      level: Math.floor(row.calc?.level ?? NaN),
      attribute: attributeOf(row.difficulty ?? ''),
    }))
}

export function readGcs(file: Json, fileName: string): CharacterDraft {
  const version = checkKind(file)
  const profile = shaped(profileShape, file.profile, 'name and portrait')
  const { others, ...traits } = readGcsTraits(file.traits ?? file.advantages)
  const equipment = [file.equipment, file.other_equipment].flatMap((tree) => enabledRows(tree, 'equipment'))
  const gear = equipment.flatMap((row): GearDraft[] => {
    // Version 2 leaves out the default class, 4. Later versions leave out a blank one.
    const lc = String(row.legality_class ?? (version === 2 ? 4 : '')).replace(/^\s*LC|\s/gi, '')
    return lc ? [{ name: filled(row, row.description), lc: Number(lc), quantity: row.quantity ?? 1 }] : []
  })
  return finishCharacter(
    {
      name: profile?.name ?? '',
      fileId: typeof file.id === 'string' ? file.id : '',
      scores: readScores(file.attributes),
      ...traits,
      skills: readSkills(file.skills),
      gear,
      portrait: profile?.portrait || null,
      leftOut: unusedParts({
        'other trait': others,
        spell: enabledRows(file.spells, 'spells').filter((row) => !isContainer(row)).length,
        'unclassed item': equipment.length - gear.length,
      }),
    },
    fileName,
  )
}
