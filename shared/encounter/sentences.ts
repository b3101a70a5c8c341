import { SIDE_LABELS } from '../core/sides'
import { rollText } from '../core/text/dice'
import { countText, headsText, listText, numberText } from '../core/text/format'
import { type Sentences, withNote } from '../core/text/sentences'
import { successRollText } from '../core/text/successRoll'
import type { CrewStatus } from '../crews/kinds'
import { SCORE_LABELS } from '../crews/text/labels'
import { CREW_TERMS, damageText, writeTerms } from '../crews/text/terms'
import type { JournalEvent } from '../journal/schema'
import type { encounterEvents } from './events'
import { ACTIONS_PER_ROUND } from './kinds'
import { blowText, hitText } from './text/attacks'
import { outcomeText } from './text/outcome'
import { ownRollsText } from './text/ownRolls'
import { clockText, LINE_TEXTS, MOST_NAMES, peopleText, ROLL_LABELS, STRESS_LABELS } from './text/rolls'

const STATUS_TEXTS: Record<CrewStatus, string> = {
  active: 're-formed',
  fleeing: 'flees',
  dissolved: 'dissolved',
  dead: 'is dead as a crew',
  destroyed: 'was destroyed, with no survivors',
}

export const encounterSentences: Sentences<typeof encounterEvents> = {
  crewRolled: ({ crewId, roll, skill, terms, result, note }, words) =>
    withNote(
      `${words.name(crewId)}, ${skill ?? ROLL_LABELS[roll]}: ${successRollText(result)}. Target: ${writeTerms(CREW_TERMS, terms, words)}.`,
      note,
    ),
  membersRolled: (event, words) => withNote(ownRollsText(event, words), event.note),
  crewLifted: ({ crewId, pounds, terms, note }, words) =>
    withNote(
      `${words.name(crewId)} lifted with a Basic Lift of ${numberText(pounds)} lb: ${writeTerms(CREW_TERMS, terms, words)}.`,
      note,
    ),
  crewDamageRolled: (event, words) =>
    withNote(
      `${words.name(event.crewId)} rolled ${numberText(event.damage)} damage with ${event.attack} ${damageText(event)}${event.roll ? `: the dice show ${rollText(event.roll)}` : ''}.`,
      event.note,
    ),
  diceRolled: ({ expression, rolls, total, note }) =>
    withNote(
      `Rolled ${expression} for ${numberText(total)}. The dice show ${listText(rolls.map(rollText))}.`,
      note,
    ),
  membersAffected: ({ people }, words) => `The failure falls on ${peopleText(people, words)}.`,
  membersPutOut: ({ people, collapsed }, words) =>
    `${peopleText(people, words)} ${collapsed ? 'collapsed' : 'went out of action'}.`,
  membersSpared: ({ crewId }, words) => `Nobody in ${words.name(crewId)} went out of action.`,
  owedRollWaived: ({ crewId, roll }, words) => `Skipped for ${words.name(crewId)}: ${ROLL_LABELS[roll]}.`,

  attackRolled: ({ crewId, memberId, targetId, personId, weapon, terms, result }, words) =>
    `${words.name(memberId ?? crewId)} attacked ${words.name(personId ?? targetId)} (${weapon}): ${successRollText(result)}. Target: ${writeTerms(CREW_TERMS, terms, words)}.`,
  attackDodged: ({ crewId, personId }, words) => `${words.name(personId ?? crewId)} dodged.`,
  blowRolled: ({ blow, roll, damage }) =>
    `${blow.weapon}, ${blowText(blow)}: the dice show ${rollText(roll)}, for ${numberText(damage)} damage.`,
  personHit: (event, words) =>
    `${words.name(event.personId)} ${hitText(event, words)}, leaving ${numberText(event.hpLeft)} HP.`,

  crewHit({ crewId, sharedOut, hpLeft, ...blow }, words) {
    const hit = `${words.name(crewId)} ${hitText(blow, words)}`
    return sharedOut
      ? `${hit}: over a third of its HP, so its members bear it.`
      : `${hit}, leaving ${numberText(hpLeft)} HP.`
  },
  extraDamageRolled: ({ crewId, roll, hpLeft }, words) =>
    `${words.name(crewId)} took ${rollText(roll)} more damage on 1d, leaving ${numberText(hpLeft)} HP.`,
  injuryLineCrossed: ({ crewId, line }, words) => `${words.name(crewId)} ${LINE_TEXTS[line]}.`,
  damageSharedOut({ crewId, shares }, words) {
    const parts = shares.map(
      ({ personId, heads, each }) =>
        `${numberText(each)}${heads > 1 ? ' each' : ''} to ${headsText(words.name(personId), heads)}`,
    )
    return `${words.name(crewId)} shared out the damage: ${listText(parts, MOST_NAMES)}.`
  },
  crewSplitting: ({ crewId, points }, words) =>
    `${words.name(crewId)} split into individuals, with ${numberText(points)} damage to divide.`,
  crewScaleChanged: ({ crewId, scale }, words) =>
    scale === null
      ? `Teamwork is broken in ${words.name(crewId)}.`
      : `${words.name(crewId)} now acts at ${scale} scale.`,
  crewRescaled: ({ crewId, was, now }, words) =>
    `${words.name(crewId)} changed scale and keeps its share of HP: ${numberText(was.left)} of ${numberText(was.max)} becomes ${numberText(now.left)} of ${numberText(now.max)}.`,
  crewStatusChanged: ({ crewId, status }, words) => `${words.name(crewId)} ${STATUS_TEXTS[status]}.`,
  crewCornered: ({ crewId }, words) => `${words.name(crewId)} cannot flee, and stays.`,
  crewStressed: ({ crewId, cause, points, left }, words) =>
    `${STRESS_LABELS[cause]} cost ${words.name(crewId)} ${numberText(points)} SP, leaving ${numberText(left)}.`,
  disadvantagesTriggered({ crewId, triggers }, words) {
    const parts = triggers.map(
      ({ personId, heads, against }) => `${against} in ${headsText(words.name(personId), heads)}`,
    )
    return `Stress in ${words.name(crewId)} set off ${listText(parts)}.`
  },
  crewTired: ({ crewId, combat, points, left }, words) =>
    `${words.name(crewId)} ${combat ? 'lost' : 'spent'} ${numberText(points)} FP${combat ? ' to combat' : ''}, leaving ${numberText(left)}.`,
  crewRecovered({ crewId, healed, revived, ...tracks }, words) {
    const parts = (['hp', 'fp', 'sp'] as const)
      .filter((track) => tracks[track] > 0)
      .map((track) => `${numberText(tracks[track])} ${SCORE_LABELS[track]}`)
    if (healed > 0) parts.push(`the health of ${countText(healed, 'member')}`)
    if (revived > 0) parts.push(`${countText(revived, 'member')} who had been out of action`)
    return `${words.name(crewId)} recovered ${listText(parts)}.`
  },
  membersRestored: ({ people }, words) => `No longer impaired or carried: ${peopleText(people, words)}.`,

  encounterStarted: () => 'An encounter began.',
  encounterEnded: (event, words) =>
    `The encounter ended after ${countText(event.rounds, 'round')}, with ${clockText(event.seconds)} on the clock. ${outcomeText(event, words)}`.trim(),
  crewChangedSide: ({ crewId, side }, words) =>
    `${words.name(crewId)} is now ${SIDE_LABELS[side].toLowerCase()}.`,
  turnEnded: ({ crewId }, words) => `${words.name(crewId)} ended its turn.`,
  encounterJoined: ({ crewId }, words) => `${words.name(crewId)} joined the encounter.`,
  encounterLeft: ({ crewId }, words) => `${words.name(crewId)} left the encounter.`,
  encounterRoundBegan: ({ round }) => `Round ${numberText(round)} began.`,
  combatTimePassed: ({ minutes }) => `${countText(minutes, 'minute')} of combat passed.`,
  cohesionLapsed: ({ crewId }, words) =>
    `${words.name(crewId)} did not operate as a crew last round: no majority gave it an action.`,
  actionsSpent({ crewId, people, use, actions }, words) {
    const what = actions === ACTIONS_PER_ROUND ? 'the full round' : countText(actions, 'action')
    const crew = words.name(crewId)
    const how = {
      own: `took ${what} of their own`,
      crew: `gave ${what} to ${crew}`,
      cohesion: `gave ${what} to keep ${crew} together`,
    }
    return `${peopleText(people, words)} ${how[use]}.`
  },
  actionReturned: ({ people }, words) => `${peopleText(people, words)} took back an action.`,
  crewArmorSet: ({ crewId, dr }, words) => `${words.name(crewId)} has DR ${numberText(dr)}.`,
}

/** Rolls, injury and rounds, as against bookkeeping. */
export const isPlay = ({ kind }: JournalEvent): boolean => kind in encounterSentences
