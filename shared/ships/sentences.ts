import type { Words } from '../campaign/words'
import { sum } from '../core/lists'
import { addendText, countText, headsText, listText, numberText } from '../core/text/format'
import type { Sentences } from '../core/text/sentences'
import type { JournalEvent } from '../journal/schema'
import type { shipEvents } from './events'
import type { ShipStatus, SurrenderCause } from './kinds'
import { triggerAt } from './morale/triggers'
import { checkText } from './text/battle'
import { AURA_LABELS, FEAR_LABELS, handName, penaltyText, triggerName } from './text/morale'

const FIELDS: Record<JournalEvent<'shipChanged'>['field'], string> = {
  name: 'name',
  notes: 'notes',
  hidden: 'visibility',
  visibility: 'visibility',
  coverName: 'cover name',
  description: 'public description',
  maxHull: 'hull points',
  heads: 'headcount',
  willBonus: 'Will bonus',
  crewId: 'crew',
  chain: 'chain of command',
  stations: 'stations',
}

const CAUSES: Record<SurrenderCause, string> = {
  failedCheck: '',
  derelict: ': it is a derelict with no aura and no combat action',
  leaderless: ': nobody is able to command',
  captured: ': boarders hold it',
}

export const FATES: Record<ShipStatus, string> = {
  fighting: 'held out',
  surrendered: 'surrendered',
  wrecked: 'was wrecked',
  withdrawn: 'withdrew',
}

function saveText(what: string, save: Omit<JournalEvent<'surrenderChecked'>, 'kind'>, words: Words): string {
  const { shipId, personId, face, terms, dc, margin } = save
  const modifier = sum(terms, (term) => term.value)
  const total = face + modifier
  const verb = margin >= 0 ? 'passes' : 'fails'
  const how =
    total - dc !== margin ? ` on a natural ${face}` : margin ? ` by ${Math.abs(margin)}` : ' exactly'
  const roll = `${face} ${addendText(modifier)} = ${numberText(total)} against DC ${dc}`
  return `${words.name(shipId)}: ${handName(words, personId)} ${verb} ${what}${how} (${roll}).`
}

const areText = (heads: number): string => countText(heads, 'person is', 'people are')

function conditionText({ fear, nonLethal, incapacitated }: JournalEvent<'moraleConditionSet'>): string {
  const parts = [
    fear === null && 'free of fear',
    fear && `${FEAR_LABELS[fear.kind]} for ${countText(fear.rounds, 'round')}`,
    nonLethal !== undefined && `at ${numberText(nonLethal)} non-lethal damage`,
    incapacitated !== undefined && (incapacitated ? 'incapacitated' : 'back in action'),
  ]
  return listText(parts.filter((part) => typeof part === 'string')) || 'as before'
}

const BOARDINGS = { taken: 'have taken', repelled: 'are driven off', undecided: 'break off the fight for' }

const OFFERED = {
  wreck: 'the save for a friend’s wreck',
  captain: 'the save for its captain',
  boarding: 'the fight with the boarders',
}

const FLAGS = {
  combatAction: ['has taken no combat action this round', 'takes a combat action'],
  noEscape: ['has a way out: the Panicked flee', 'has no escape: the Panicked cower'],
}

export const shipSentences: Sentences<typeof shipEvents> = {
  shipCreated: ({ shipId }, { name }) => `Added the ship ${name(shipId)}.`,
  shipChanged: ({ shipId, field }, { name }) => `Changed the ${FIELDS[field]} of ${name(shipId)}.`,
  shipCopied: ({ shipId, fromId }, { name }) => `Copied the ship ${name(fromId)} as ${name(shipId)}.`,
  shipDeleted: ({ shipId }, { name }) => `Deleted the ship ${name(shipId)}.`,
  shipKept: ({ shipId }, { name }) => `Kept the ship ${name(shipId)} for after the battle.`,
  shipTemplateSaved: ({ templateId }, { name }) => `Saved the ship template ${name(templateId)}.`,
  shipTemplateDeleted: ({ templateId }, { name }) => `Deleted the ship template ${name(templateId)}.`,
  repairsPaid: ({ shipId, crewId, cents }, { name, money }) =>
    `${name(crewId)} paid ${money(cents)} for repairs to ${name(shipId)}.`,
  shipCaptainNamed: ({ shipId, personId }, words) =>
    `${handName(words, personId)} is now captain of ${words.name(shipId)}.`,
  shipAuraChanged: ({ shipId, personId, aura, bears }, words) =>
    `${words.name(shipId)}: ${handName(words, personId)} ${bears ? 'now' : 'no longer'} bears the ${AURA_LABELS[aura]} aura.`,
  hullChanged({ shipId, amount, hull, maxHull }, { name }) {
    const change = amount < 0 ? `takes ${numberText(-amount)} damage` : `is repaired by ${numberText(amount)}`
    const left = hull === 0 ? ' and is wrecked' : `: hull ${numberText(hull)} of ${numberText(maxHull)}`
    return `${name(shipId)} ${change}${left}.`
  },

  battleStarted: () => 'A ship battle begins.',
  battleJoined: ({ shipId }, { name }) => `${name(shipId)} joins the battle.`,
  handsShared: ({ shipId, otherId, heads }, { name }) =>
    `${areText(heads)} counted aboard both ${name(shipId)} and ${name(otherId)}.`,
  battleRoundEnded: ({ round }) => `Round ${numberText(round)} ends.`,
  battleRoundBegan: ({ round }) => `Round ${numberText(round)} begins.`,
  shipChangedSide: ({ shipId, side }, { name }) => `${name(shipId)} is now ${side}.`,
  shipTurnEnded: ({ shipId }, { name }) => `${name(shipId)} ends its turn.`,
  stationChecked: (event, { name }) => `${name(event.shipId)}: ${event.station} check, ${checkText(event)}.`,
  boardingBegan: ({ shipId, attackerId }, { name }) =>
    `Boarders from ${name(attackerId)} fight for ${name(shipId)}.`,
  boardingEnded: ({ shipId, attackerId, result }, { name }) =>
    `The boarders from ${name(attackerId)} ${BOARDINGS[result]} ${name(shipId)}.`,
  battleEnded({ rounds, winner, ships }, { name }) {
    const end = `The ship battle ends after ${countText(rounds, 'round')}`
    if (!winner) return `${end}.`
    const winners = ships.filter(({ side }) => side === winner).map(({ shipId }) => name(shipId))
    const losers = ships.filter(({ side }) => side !== winner && side !== 'neutral')
    return `${end}, won by ${listText(winners, 4)}: ${listText(
      losers.map(({ shipId, status }) => `${name(shipId)} ${FATES[status]}`),
      4,
    )}.`
  },
  battleLeft: ({ shipId, status, startingHull, hull, maxHull, saves, failed, cascades }, { name }) =>
    `${name(shipId)} ${FATES[status]}: hull from ${numberText(startingHull)} to ${numberText(hull)} of ${numberText(maxHull)}, ` +
    `${numberText(failed)} of ${countText(saves, 'trigger save')} failed, ${countText(cascades, 'cascade')}.`,

  moraleTableConsulted: ({ shipId }, { name }) => `${name(shipId)} rolls 1d12 for a trigger.`,
  moraleRerolled: ({ shipId, row }, { name }) =>
    `${name(shipId)} rolls ${row} but is still above ${triggerAt(row).hullLine}% hull, so it rolls again.`,
  moraleTriggered: ({ shipId, row }, { name }) =>
    `${name(shipId)}: ${triggerName(row)}${triggerAt(row).settledAtRoundEnd ? ', to be settled as the round ends' : ''}.`,
  moraleSaved: (event, words) => saveText(`“${triggerName(event.row)}”`, event, words),
  moralePenalty: (event, { name }) => `${name(event.shipId)} takes ${penaltyText(event)}.`,
  moralePenaltyLifted: ({ shipId, row }, { name }) =>
    `${name(shipId)}: the penalty from “${triggerName(row)}” lifts.`,
  moraleCrewSaved: ({ shipId, dc, heads, failed }, { name }) =>
    `${name(shipId)}: the crew saves at DC ${dc}, with ${countText(failed, 'failure')} among ${numberText(heads)}.`,
  moraleFear({ shipId, fear, chain, rounds, heads, panicked }, { name }) {
    const results = [
      heads > panicked &&
        `${areText(heads - panicked)} ${FEAR_LABELS[fear]} for ${countText(rounds, 'round')}`,
      panicked > 0 && `${areText(panicked)} Panicked, with fear on top of fear`,
    ]
    return `${name(shipId)}: ${chain ? 'in the chain of command, ' : ''}${results.filter(Boolean).join('; ')}.`
  },
  moraleFearLifted: ({ shipId, heads }, { name }) => `${name(shipId)}: ${areText(heads)} steady again.`,
  moraleNonLethal: ({ shipId, damage, heads, knockedOut }, { name }) =>
    `${name(shipId)}: ${damage} non-lethal damage to ${countText(heads, 'head')}${knockedOut ? `; ${areText(knockedOut)} knocked out` : ''}.`,
  moraleCascade: ({ shipId }, { name }) => `${name(shipId)}: morale cascades.`,
  moraleCascadeDue: ({ shipId }, { name }) =>
    `${name(shipId)}: morale will cascade as the next round starts.`,
  moraleCommandPassed: ({ shipId, personId }, words) =>
    `${words.name(shipId)}: ${handName(words, personId)} takes command.`,
  moraleConditionSet(event, words) {
    const who = event.personId ? headsText(handName(words, event.personId), event.heads) : 'the crew'
    return `${words.name(event.shipId)}: marked ${who} as ${conditionText(event)}.`
  },
  moraleOfferDismissed: ({ shipId, offer }, { name }) => `${name(shipId)}: passed over ${OFFERED[offer]}.`,
  moraleFlagSet: ({ shipId, flag, on }, { name }) => `${name(shipId)} ${FLAGS[flag][on ? 1 : 0]}.`,
  surrenderDemanded: ({ shipId }, { name }) => `${name(shipId)} is called on to surrender.`,
  surrenderChecked: (event, words) => saveText('the surrender check', event, words),
  shipSurrendered: ({ shipId, cause }, { name }) => `${name(shipId)} surrenders${CAUSES[cause]}.`,
  surrenderOverruled: ({ shipId }, { name }) => `${name(shipId)} fights on: its surrender is overruled.`,
}
