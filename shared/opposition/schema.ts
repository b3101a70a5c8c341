import { z } from 'zod'
import { id, list, name, notes, text, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'
import { SIDES } from '../core/sides'
import { personSchema } from '../crews/personSchema'
import { crewSchema } from '../crews/schema'
import { COLORS, EMBLEMS } from '../pictures/emblems'
import { experienceSchema } from '../experience/schema'
import { QUALITIES } from './kinds'

/** What a template keeps of a roster row: who they are in a fight, and nothing that has befallen them. */
const rankSchema = personSchema.pick({
  name: true,
  count: true,
  st: true,
  dx: true,
  iq: true,
  ht: true,
  will: true,
  hp: true,
  speed: true,
  move: true,
  dr: true,
  attacks: true,
  skills: true,
  languages: true,
  disadvantages: true,
})
export type Rank = z.infer<typeof rankSchema>

const crewTemplateSchema = z.strictObject({
  id,
  name: name('A template’s name'),
  summary: text('A summary'),
  look: z.strictObject({ color: z.enum(COLORS), emblem: z.enum(EMBLEMS) }),
  fearless: z.boolean(),
  dr: crewSchema.shape.dr,
  /** A style that the house rules have since lost is not worn. */
  styleId: id.nullable(),
  ...experienceSchema.pick({ boosts: true, techniques: true }).shape,
  /** At its usual size and regular quality, the leader first. */
  ranks: list(rankSchema).min(1, { error: 'A template needs at least one member.' }),
})
export type CrewTemplate = z.infer<typeof crewTemplateSchema>

/** A crew that is yet to be made from a template, which may be one that comes with the app. */
const squadSchema = z.strictObject({
  templateId: id,
  heads: whole('The size', 1, LIMITS.headsInRow),
  quality: z.enum(QUALITIES),
  side: z.enum(SIDES),
})
export type Squad = z.infer<typeof squadSchema>
export type Troops = Pick<Squad, 'templateId' | 'quality'>

const preparedSchema = z.strictObject({
  id,
  name: name('An encounter’s name'),
  notes,
  crews: list(z.strictObject({ crewId: ref('crews', 'clear'), side: z.enum(SIDES) })),
  squads: list(squadSchema),
})
export type PreparedEncounter = z.infer<typeof preparedSchema>

/** Who is to be in a fight. */
export type Lineup = Pick<PreparedEncounter, 'crews' | 'squads'>

export const oppositionSchemas = { crewTemplates: crewTemplateSchema, preparedEncounters: preparedSchema }
