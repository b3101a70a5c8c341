import { z } from 'zod'
import type { WrittenAttack } from './arms'
import { shaped, withDetail } from './character'
import { enabledRows, filled, type GcsRow, number, text } from './gcsRows'

const weaponsShape = z
  .array(
    z.object({
      id: text,
      type: text,
      usage: text,
      hide: z.boolean().nullish(),
      calc: z.object({ level: number, damage: text }).nullish().catch(null),
    }),
  )
  .nullish()
const bodyShape = z.object({ locations: z.array(z.object({ id: text, calc: z.unknown().optional() })) })
const drShape = z.object({
  dr: z.union([z.number().transform((all) => ({ all })), z.record(z.string(), z.number())]),
})

function attacksOf(row: GcsRow): WrittenAttack[] {
  const weapons = shaped(weaponsShape, row.weapons, 'attacks') ?? []
  return weapons
    .filter(({ hide }) => !hide)
    .map(({ id, type, usage, calc }) => ({
      name: withDetail(filled(row, row.name ?? row.description), filled(row, usage)),
      kind: (type ? type === 'ranged_weapon' : id?.startsWith('W')) ? 'ranged' : 'melee',
      level: calc?.level ?? NaN,
      damage: calc?.damage ?? '',
    }))
}

/** Gear gives its attacks only while it is carried and equipped. */
export function readGcsAttacks(file: Record<string, unknown>): WrittenAttack[] {
  return [
    ...enabledRows(file.traits ?? file.advantages, 'traits'),
    ...enabledRows(file.equipment, 'equipment').filter(({ equipped }) => equipped),
    ...enabledRows(file.skills, 'skills'),
    ...enabledRows(file.spells, 'spells'),
  ].flatMap(attacksOf)
}

/** The torso's DR against all damage or, where the file has it only by type, the lowest of those. */
export function readGcsDr(settings: unknown): { dr: number | undefined; leftOut: string[] } {
  const { body_type, hit_locations } = Object(settings) as Record<string, unknown>
  const torso = bodyShape
    .safeParse(body_type ?? hit_locations)
    .data?.locations.find(({ id }) => id === 'torso')
  const { all, ...byType }: Record<string, number> = drShape.safeParse(torso?.calc).data?.dr ?? {}
  const types = Object.entries(byType).map(([type, dr]) => `${type} ${dr > 0 ? '+' : ''}${dr}`)
  return {
    dr: all ?? Object.values(byType).sort((a, b) => a - b)[0],
    leftOut: types.length > 0 ? [`DR by damage type (${types.join(', ')}): a member has one DR.`] : [],
  }
}
