import { arm, type Armed, bestOf, commonestWeapon } from '../../arms/arming'
import { damageAt } from '../../arms/damage'
import type { AttackKind } from '../../arms/kinds'
import type { Attack } from '../../arms/schema'
import { armoryOf, damageOf, UNARMED, weaponKey, weaponsAmong } from '../../arms/weapons'
import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { groupBy, sum } from '../../core/lists'
import { type Derived, plus, startWith } from '../../core/terms'
import { halvedIfCrippled, highestScore } from '../../crews/collective'
import { conditionOf, type CrewCondition } from '../../crews/condition'
import { obstaclesTo, type Party, partyOf } from '../../crews/party'
import type { Person } from '../../crews/personSchema'
import { type Hindrance, quorum } from '../../crews/quorum'
import type { Crew } from '../../crews/schema'
import type { Technique } from '../../experience/schema'
import { withBonuses } from '../../experience/techniques'
import { chosenTechniques, unaided } from '../rollPlan'
import type { RollSetup } from '../rollSetup'
import { withModifiers } from '../rollTarget'
import type { Blow } from './schema'

/** What the GM chooses for an attack. Whatever is left out takes its usual value. */
export interface AttackSetup extends Pick<RollSetup, 'taking' | 'modifiers' | 'techniqueIds' | 'actions'> {
  /** One head of this row attacks with an action of their own. Without it, the crew attacks as one. */
  memberId?: Id
  /** Usually ranged, if enough of them can shoot. */
  kind?: AttackKind
  /** A `weaponKey`. Usually the weapon that most of them use. */
  weapon?: string
}

/** An attack as it would be made. The panel shows this, and the command carries it out. */
export interface AttackPlan extends Party {
  condition: CrewCondition
  /** Those who are ticked. In a ranged attack, only the armed among them are `participants`. */
  willing: Person[]
  /** What can be picked. */
  weapons: Attack[]
  weapon: Attack
  armed: Armed[]
  techniques: Technique[]
  target: Derived
  damage: Omit<Blow, 'attackerId' | 'personId'>
  obstacles: Hindrance[]
}

const headsIn = (armed: readonly Armed[]): number => sum(armed, ({ heads }) => heads)

function rowsOf(armed: readonly Armed[]): Person[] {
  return [...groupBy(armed, ({ person }) => person)].map(([person, same]) => ({
    ...person,
    count: headsIn(same),
  }))
}

function levelOf({ boosts }: CrewCondition, armed: readonly Armed[], memberId: Id | undefined): Derived {
  const [total, heads] = [sum(armed, (each) => (each.wielded?.level ?? 0) * each.heads), headsIn(armed)]
  if (memberId) return startWith({ kind: 'own', value: total, id: memberId })
  const terms: Derived['terms'] = [{ kind: 'average', value: total, times: heads }]
  return plus({ value: heads && Math.floor(total / heads), terms }, { kind: 'boost', value: boosts.dx ?? 0 })
}

export function planAttack(state: State, crew: Crew, setup: AttackSetup): AttackPlan {
  const { memberId, techniqueIds, actions = 1 } = setup
  const condition = conditionOf(state, crew)
  const { rules } = condition
  const acting = memberId ? unaided(condition) : condition
  const techniquesOn = (kind: 'dx' | 'swing'): Technique[] =>
    memberId ? [] : chosenTechniques(condition, { kind, techniqueIds })
  const [aim, force] = [techniquesOn('dx'), techniquesOn('swing')]
  const techniques = [...aim, ...force]
  const cost = {
    mode: memberId ? 'alone' : 'act',
    actions,
    fp: sum(techniques, ({ fpCost }) => fpCost),
  } as const
  const party = partyOf(state, condition, cost, memberId ? [{ personId: memberId, heads: 1 }] : setup.taking)

  const willing = party.participants
  const armory = armoryOf(state, crew)
  const weapons = weaponsAmong(willing, armory)
  const picked = weapons.find((each) => weaponKey(each) === setup.weapon)
  // A crew's pick sets only its damage: each still brings their best. One member uses just what they picked.
  const exactly = memberId || picked === UNARMED ? picked : undefined
  const armedFor = (kind: AttackKind): Armed[] =>
    arm(rules, willing, armory, (each) => (exactly ? weaponKey(each) === setup.weapon : each.kind === kind))
      .map((each) =>
        each.wielded || kind === 'ranged'
          ? each
          : { ...each, wielded: bestOf(rules, each.person, [UNARMED]) },
      )
      .filter(({ wielded }) => wielded)
  const kind = picked?.kind ?? setup.kind
  const preferred = armedFor(kind ?? 'ranged')
  const canShoot = headsIn(preferred) >= (memberId ? 1 : quorum(condition))
  const armed = kind || canShoot ? preferred : armedFor('melee')

  const participants = rowsOf(armed)
  const st = highestScore(acting, participants, 'st').value
  const weapon = picked ?? commonestWeapon(armed, st) ?? UNARMED
  const { dice, adds, times } = damageAt(damageOf(weapon), st)
  const { name, divisor, damageType } = weapon
  return {
    ...party,
    participants,
    condition,
    willing,
    weapons,
    weapon,
    armed,
    techniques,
    target: withModifiers(
      halvedIfCrippled(condition, levelOf(acting, armed, memberId)),
      aim,
      setup.modifiers,
    ),
    damage: {
      weapon: name,
      dice,
      adds: withBonuses({ value: adds, terms: [] }, force).value,
      times,
      scale: acting.scale?.modifier ?? 1,
      divisor,
      damageType,
    },
    obstacles: obstaclesTo(state, condition, { ...party, participants }),
  }
}
