import type { Words } from '../../campaign/words'
import type { Id } from '../../core/fields'
import type { Term } from '../../core/terms'
import { addendText, numberText, signedText } from '../../core/text/format'
import type { Penalty } from '../battleSchema'
import type { Aura, Fear, PenaltySpan, SaveTermKind, ShipStatus } from '../kinds'
import { isQuickId, QUICK_NAMES } from '../morale/aboard'
import { FEAR_PENALTY } from '../morale/fear'
import type { Situation } from '../morale/situation'
import type { StationCheck } from '../morale/stations'
import { triggerDc, TRIGGERS } from '../morale/triggers'
import type { MoraleRules } from '../moraleRulesSchema'

export const FEAR_LABELS: Record<Fear, string> = {
  shaken: 'Shaken',
  frightened: 'Frightened',
  panicked: 'Panicked',
}

export const FEAR_EFFECTS: Record<Fear, string> = {
  shaken: '−2 on every check and save.',
  frightened: '−4 on every check and save. They cower at their stations, and any new fear makes them Panic.',
  panicked:
    'They quit their stations and flee, or cower if there is no escape. −2 on what they can still roll.',
}

export const AURA_LABELS: Record<Aura, string> = {
  chaplain: 'Chaplain',
  officer: 'Officer',
  resilience: 'Inspire Resilience',
}

export const SHIP_STATUS_LABELS: Record<ShipStatus, string> = {
  fighting: 'Fighting',
  surrendered: 'Surrendered',
  wrecked: 'Wrecked',
  withdrawn: 'Withdrawn',
}

const TRIGGER_NAMES = [
  'First shot fired',
  'Hull breach visible',
  'Shields collapse',
  'Critical hit on bridge',
  '50% hull',
  'Point-defense destroyed',
  'Life support critical',
  '25% hull',
  'Friendly ship destroyed nearby',
  'Captain incapacitated',
  'Boarded',
  '10% hull (derelict)',
]

export const triggerName = (row: number): string => TRIGGER_NAMES[row - 1] ?? ''

function triggerResultText({ crewSaveDc }: MoraleRules, row: number): string {
  const results = [
    'A failure costs −1 on every station check next round.',
    'A failure leaves the crew Shaken, or Frightened once half the hull is gone.',
    'A failure leaves the crew Frightened, and the next round opens with a cascade.',
    `On a failure, everyone in the crew who misses a DC ${crewSaveDc} save is Shaken.`,
    'A failure costs −1 on station checks until this save is passed. It returns every 3 rounds while half the hull is gone.',
    'A failure costs −1 on Gunnery for the rest of the round.',
    'A failure deals one 1d6 of non-lethal damage to everyone in the crew, and sets off a cascade.',
    'A failure costs −2 on every station check next round. Missing by 5 or more adds a surrender check.',
    'The crew is Frightened unless the save passes by 5 or more. Missing by 5 or more adds a surrender check.',
    'Whoever is next in command saves. A failure leaves the chain of command Shaken, and costs −2 on station checks until the captain returns.',
    `A failure forces a surrender check. On a pass by 4 or less, everyone in the crew who misses a DC ${crewSaveDc} save is Frightened.`,
    'Waits for the round’s end. A ship with neither an aura nor a combat action then surrenders; any other saves, and a failure forces a surrender check.',
  ]
  return results[row - 1] ?? ''
}

export interface TriggerLine {
  row: number
  name: string
  dc: number
  result: string
}

/** The twelve rows, with a campaign's DCs. */
export const triggerTable = (rules: MoraleRules): TriggerLine[] =>
  TRIGGERS.map(({ row }) => ({
    row,
    name: triggerName(row),
    dc: triggerDc(rules, row),
    result: triggerResultText(rules, row),
  }))

/** The rules that the table leans on, to stand under it. */
export const moraleNotes = (rules: MoraleRules): { title: string; text: string }[] => [
  {
    title: 'Save',
    text: `Whoever commands rolls d20 + Will bonus + ${rules.auras === 'add' ? 'auras' : 'the best aura'}, −1 for each full tenth of hull lost, and needs the DC or more.${rules.naturals ? ' A natural 20 passes and a natural 1 fails.' : ''}`,
  },
  {
    title: 'Surrender check',
    text: `A save at DC ${rules.surrenderDc}, or DC ${rules.derelictSurrenderDc} with a tenth of the hull or less. A failure gives up the ship.`,
  },
  {
    title: 'Cascade',
    text: 'Three failed trigger saves inside three rounds leave the crew Frightened, and force a surrender check.',
  },
  {
    title: 'Fear',
    text: `It lasts 1d4 rounds, counting this one, and ${rules.commanderAffected ? 'reaches' : 'spares'} whoever commands.`,
  },
]

/** The name of someone aboard, on a quick ship too. */
export const handName = (words: Words, personId: Id): string =>
  isQuickId(personId) ? QUICK_NAMES[personId] : words.name(personId)

const SAVE_LABELS: Record<SaveTermKind, string> = {
  will: 'Will',
  hull: 'hull',
  ...AURA_LABELS,
  ...FEAR_LABELS,
}

/** "+5 Will + 2 Officer − 5 hull". */
export const saveArithmetic = (terms: readonly Term<SaveTermKind>[]): string =>
  terms
    .map(({ kind, value }, index) => `${(index ? addendText : modifierText)(value)} ${SAVE_LABELS[kind]}`)
    .join(' ')

/** Always signed, as d20 modifiers are: "+0". */
export const modifierText = (value: number): string => (value === 0 ? '+0' : signedText(value))

const SPAN_LABELS: Record<PenaltySpan, string> = {
  thisRound: 'this round',
  nextRound: 'next round',
  untilPassed: 'until the 50% save is passed',
  untilCaptainBack: 'until the captain is back',
}

export const penaltyText = ({ value, span, gunneryOnly }: Omit<Penalty, 'row'>): string =>
  `${numberText(value)} on ${gunneryOnly ? 'Gunnery' : 'station checks'} ${SPAN_LABELS[span]}`

/** "Frightened −4, Point-defense destroyed −1". */
export const stationArithmetic = ({ fear, penalties }: StationCheck): string =>
  [
    ...(fear ? [`${FEAR_LABELS[fear]} ${numberText(FEAR_PENALTY[fear])}`] : []),
    ...penalties.map(({ row, value }) => `${triggerName(row)} ${numberText(value)}`),
  ].join(', ')

/** Why a ship cannot enter a battle, if it cannot. */
export function unfitText({ ship, commander }: Situation): string | null {
  if (ship.hull === 0) return `${ship.name} has no hull left. Repair it first.`
  return commander ? null : `${ship.name} has nobody able to command. Name a captain first.`
}

/** Why a ship in a battle makes no saves, if it makes none. */
export function outOfFightText({ ship, status }: Situation): string | null {
  if (status === 'fighting') return null
  const fate = { wrecked: 'is wrecked', surrendered: 'has surrendered', withdrawn: 'has left the battle' }[
    status
  ]
  return `${ship.name} ${fate}, and makes no more saves.`
}
