import { z } from 'zod'
import { RAGTAG, STYLE_PERKS } from '../appearance/kinds'
import { cents, id, list, name, points, ppm, text, whole } from '../core/fields'
import { BOOSTS } from '../crews/kinds'
import { goalRules } from '../goals/rulesSchema'
import { jobRules } from '../jobs/rulesSchema'
import { moraleRulesSchema } from '../ships/moraleRulesSchema'
import { FACTION_KINDS } from '../standing/kinds'
import { restRules } from '../time/rulesSchema'

const scaleSchema = z.strictObject({
  name: name('A scale’s name'),
  min: whole('The fewest heads', 2, 1_000_000_000),
  max: whole('The most heads', 2, 1_000_000_000),
  modifier: whole('The modifier', 1, 1000),
  costMultiplier: whole('The cost multiplier', 0, 10_000),
})
export type Scale = z.infer<typeof scaleSchema>

function scaleTableFault(scales: Scale[]): string | null {
  if (scales.length === 0) return 'The scale table needs at least one row.'
  let next = 2
  for (const { name, min, max } of scales) {
    if (max < min) return `${name} ends at ${max} heads, before it starts at ${min}.`
    if (min > next) return `There is a gap before ${name}: it must start at ${next} heads.`
    if (min < next) return `${name} overlaps the row above: it must start at ${next} heads.`
    next = max + 1
  }
  return null
}

const styleSchema = z.strictObject({
  id,
  name: name('A style’s name'),
  cents: cents('A style’s base cost', 0, 10_000_000_000),
  perk: z.enum(STYLE_PERKS).nullable(),
  effect: text('A style’s effect', 2000),
})
export type Style = z.infer<typeof styleSchema>

export const houseRulesSchema = z.strictObject({
  impairedPenalty: whole('The penalty', 0, 100),
  scales: list(scaleSchema).superRefine((scales, context) => {
    const message = scaleTableFault(scales)
    if (message) context.addIssue({ code: 'custom', message })
  }),
  quorum: z.enum(['moreThanHalf', 'atLeastHalf']),
  maxStress: z.union([z.enum(['will', 'ht']), whole('Maximum SP', 1, 100_000)]),
  liftAssistants: z.enum(['all', 'beyondHalf']),
  psionicCap: z.enum(['halfScale', 'halfRoster']),
  assistantCap: points('The cap on assistants').nullable(),
  unskilledPenalty: whole('The penalty', 0, 100),
  armorApplies: z.enum(['afterScale', 'beforeScale']),
  frightStress: whole('SP lost', 0, 1000),
  styles: list(styleSchema)
    .refine((styles) => styles.some((style) => style.id === RAGTAG && style.cents === 0), {
      error: 'The default style must stay in the table, and stay free: unpaid styles lapse to it.',
    })
    .refine((styles) => new Set(styles.map((style) => style.id)).size === styles.length, {
      error: 'A style is listed twice.',
    }),
  startingReputation: list(
    z.strictObject({ styleId: id, kind: z.enum(FACTION_KINDS), value: whole('Starting reputation', -5, 5) }),
  ),
  /** One row for each reputation from −5 to +5. A null markup locks the crew out. */
  prices: z
    .array(z.strictObject({ markup: ppm('A price change', -100, 1000).nullable(), gifts: z.boolean() }))
    .length(11),
  xpCosts: z.record(z.enum(BOOSTS), whole('An XP cost', 0, 100_000)),
  ...jobRules,
  ...restRules,
  ...goalRules,
  /** The percentage of its list price that gear sells for. */
  resale: whole('The percentage', 0, 100),
  morale: moraleRulesSchema,
})
export type HouseRules = z.infer<typeof houseRulesSchema>
