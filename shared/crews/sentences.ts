import { headsText, numberText } from '../core/text/format'
import type { Sentences } from '../core/text/sentences'
import type { crewEvents } from './events'
import { ROLE_LABELS, SCORE_LABELS, STATE_LABELS } from './text/labels'

const FIELDS = new Map(
  Object.entries({
    ...SCORE_LABELS,
    name: 'name',
    notes: 'notes',
    count: 'count',
    speed: 'Basic Speed',
    xp: 'unspent XP',
    willBonus: 'Will bonus',
    injury: 'injury',
    languages: 'languages',
    cultures: 'cultures',
    religion: 'religion',
    skills: 'skills',
    attacks: 'attacks',
    disadvantages: 'disadvantages',
    contacts: 'friends and foes',
    portraitId: 'portrait',
    motivator: 'motivator',
    members: 'roster order',
  }),
)
const STATES = new Map(Object.entries(STATE_LABELS))

const fieldText = (field: string): string => FIELDS.get(field) ?? 'details'
const valueText = (value: number | null): string => (value === null ? 'the default' : numberText(value))

export const crewSentences: Sentences<typeof crewEvents> = {
  crewCreated: ({ crewId, parentId }, { name }) =>
    `${name(crewId)} was formed${parentId ? ` within ${name(parentId)}` : ''}.`,
  crewCopied: ({ crewId, fromId }, { name }) => `Copied ${name(fromId)} as ${name(crewId)}.`,
  crewChanged: ({ crewId, field }, { name }) => `Changed the ${fieldText(field)} of ${name(crewId)}.`,
  crewMoved: ({ crewId, parentId }, { name }) =>
    `${name(crewId)} ${parentId ? `became part of ${name(parentId)}` : 'now stands on its own'}.`,
  crewFundChanged: ({ crewId, ownFund }, { name }) =>
    `${name(crewId)} now ${ownFund ? 'keeps its own fund' : 'draws on its parent’s fund'}.`,
  crewRoleChanged: ({ crewId, role }, { name }) => `${name(crewId)} now counts as ${ROLE_LABELS[role]}.`,
  crewRolesConfirmed: () => 'Chose the role of each crew.',
  crewBooksChanged: ({ crewId, keepsBooks }, { name }) =>
    `${name(crewId)} ${keepsBooks ? 'now keeps' : 'no longer keeps'} books.`,
  crewArchived: ({ crewId, archived }, { name }) =>
    `${archived ? 'Archived' : 'Brought back'} ${name(crewId)}.`,
  crewDeleted: ({ crewId }, { name }) => `Deleted ${name(crewId)}.`,
  memberJoined: ({ crewId, personId, heads }, { name }) =>
    `${headsText(name(personId), heads)} joined ${name(crewId)}.`,
  memberLeft: ({ crewId, personId, heads }, { name }) =>
    `${headsText(name(personId), heads)} left ${name(crewId)}.`,
  memberMoved: ({ crewId, toId, personId, heads }, { name }) =>
    `${headsText(name(personId), heads)} moved from ${name(crewId)} to ${name(toId)}.`,
  memberChanged: ({ personId, field, from, to }, { name }) => {
    const values =
      from === undefined || to === undefined ? '' : ` from ${valueText(from)} to ${valueText(to)}`
    return `Changed the ${fieldText(field)} of ${name(personId)}${values}.`
  },
  memberStateChanged: ({ personId, state, heads }, { name }) =>
    `${headsText(name(personId), heads)} ${heads === 1 ? 'is' : 'are'} now ${STATES.get(state)?.toLowerCase() ?? 'changed'}.`,
  memberSplit: ({ personId, heads }, { name }) =>
    `Gave ${headsText(name(personId), heads)} a row of their own.`,
  memberDeleted: ({ personId }, { name }) => `Deleted ${name(personId)}.`,
}
