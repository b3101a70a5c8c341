import { z } from 'zod'
import { attackSchema } from '../arms/schema'
import { decimal, id, licenseClass, list, name, notes, points, score, shortText, whole } from '../core/fields'
import { LIMITS } from '../core/limits'
import { ref } from '../core/references'
import { RELATIONS } from '../people/kinds'
import { formerNames } from '../players/schema'
import { ATTRIBUTES, FLUENCIES, MEMBER_STATES } from './kinds'

/** One roster row: a person, or `count` identical people. People belong to the campaign, not to a crew. */
export const personSchema = z.strictObject({
  id,
  name: name('A member’s name'),
  /** The name that a template gave them, which is no secret. */
  stockName: shortText('A name').optional(),
  formerNames,
  /** What the players knew them as, if they were renamed after going over to a crew that is not Open. */
  coverName: shortText('A name').optional(),
  count: whole('Count', 1, LIMITS.headsInRow),
  /** The row that this one was first split from. Rows of one origin are shown as one while they are alike. */
  splitFrom: id.nullable(),
  st: score('ST'),
  dx: score('DX'),
  iq: score('IQ'),
  ht: score('HT'),
  // Null until typed in: these follow from the attributes.
  will: score('Will').nullable(),
  hp: score('HP').nullable(),
  speed: decimal('Speed', 0, LIMITS.score).nullable(),
  move: score('Move').nullable(),
  willBonus: whole('The Will bonus', -LIMITS.score, LIMITS.score).nullable(),
  dr: score('DR'),
  attacks: list(attackSchema),
  lc: licenseClass,
  languages: list(
    z.strictObject({ name: name('A language'), level: z.enum(FLUENCIES), withheld: z.boolean() }),
  ),
  cultures: list(z.strictObject({ name: name('A culture'), withheld: z.boolean() })),
  religion: shortText('Religion'),
  skills: list(
    z.strictObject({
      name: name('A skill'),
      level: whole('A skill level', -LIMITS.score, LIMITS.score),
      attribute: z.enum(ATTRIBUTES).nullable(),
    }),
  ),
  disadvantages: list(
    z.strictObject({
      name: name('A disadvantage'),
      selfControl: whole('A self-control number', 0, 18).nullable(),
      stress: z.boolean(),
    }),
  ),
  contacts: list(
    z.strictObject({ name: name('A friend or foe'), relation: z.enum(RELATIONS), hidden: z.boolean() }),
  ),
  xp: points('Unspent XP'),
  servant: z.boolean(),
  /** As the GM or a rule set it. Injury can make it worse: read it with `stateOf`. */
  state: z.enum(MEMBER_STATES),
  /** Own HP lost, by each head of the row. */
  injury: points('Injury'),
  carried: z.boolean(),
  portraitId: ref('pictures', 'clear').nullable(),
  notes,
  /** The character file that this person came from. */
  source: z
    .strictObject({
      key: shortText('A file’s id'),
      name: shortText('A name'),
      /** The names that the file gave in each list. Anything else there was added in Crewbook. */
      listed: z.partialRecord(
        z.enum(['languages', 'cultures', 'skills', 'disadvantages', 'attacks']),
        list(name('A name')),
      ),
    })
    .nullable(),
})
export type Person = z.infer<typeof personSchema>
