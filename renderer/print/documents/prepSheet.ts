import { registry } from '@shared/campaign/registry'
import type { State } from '@shared/campaign/state'
import { byName } from '@shared/core/lists'
import { numberText } from '@shared/core/text/format'
import { type Block, dotted, type List, type Sheet, wide } from '@shared/core/text/sheet'
import { ownerIdOf } from '@shared/goals/goals'
import { paceText, progressText } from '@shared/goals/text'
import { wordsFor } from '@shared/campaign/words'
import { prepPageOf } from '@shared/notes/pages'
import { findTemplate } from '@shared/opposition/templates'
import { armsText, squadText } from '@shared/opposition/text'
import { colorOf } from '@shared/pictures/emblems'
import { addDays } from '@shared/time/dates'
import { dueBetween, inOrder } from '@shared/time/due'
import { DUE_LABELS } from '@shared/time/kinds'
import { dateText, shortDateText } from '@shared/time/text'
import { usePages } from '@renderer/stores/pages'
import { type Entry, eyebrowOf } from './entry'
import { fitNotes } from './fitNotes'
import { gmPage } from './gmNotes'

/** As many as leave the column on one page of the shorter paper. */
const MOST = { encounters: 3, foes: 3, clocks: 7, due: 8, ruledLines: 28 }
const DAYS_AHEAD = 30

const moreText = (count: number, most: number): string =>
  count > most ? `and ${numberText(count - most)} more` : ''

function oppositionList(state: State): List {
  const prepared = byName(state.preparedEncounters.values())
  const rows = prepared.slice(0, MOST.encounters).map(({ name, squads, crews }) => {
    const foes = [
      ...squads.flatMap((squad) => {
        const template = squad.side === 'hostile' && findTemplate(state, squad.templateId)
        return template ? `${squadText(state, squad)}: ${armsText(template, squad.quality)}` : []
      }),
      ...crews.flatMap(({ crewId, side }) => (side === 'hostile' && state.crews.get(crewId)?.name) || []),
    ]
    return {
      cells: [name],
      detail: [...foes.slice(0, MOST.foes), moreText(foes.length, MOST.foes)].join('\n').trim(),
    }
  })
  const aside = moreText(prepared.length, MOST.encounters)
  return { title: 'Prepared opposition', aside, led: true, columns: [{ label: 'Encounter' }], rows }
}

/** Those nearest to full come first. */
function clockBlock(state: State): Block[] {
  const running = byName([...state.goals.values()].filter(({ outcome }) => !outcome))
  running.sort((a, b) => a.segments - a.filled - (b.segments - b.filled))
  const clocks = running.slice(0, MOST.clocks).map((goal) => {
    const [ownerId, faction] = [ownerIdOf(goal), state.factions.get(goal.factionId ?? '')]
    return {
      label: goal.name,
      note: dotted(ownerId && wordsFor(state).name(ownerId), progressText(goal), paceText(state, goal)),
      filled: goal.filled,
      segments: goal.segments,
      color: faction ? colorOf(faction) : null,
    }
  })
  return clocks.length > 0
    ? [{ kind: 'clocks', title: 'Clocks', aside: moreText(running.length, MOST.clocks), clocks }]
    : []
}

function dueList(state: State): List {
  const { calendar, today } = state.campaign
  const due = inOrder(dueBetween(registry, state, today, addDays(calendar, today, DAYS_AHEAD)))
  return {
    title: `Due in ${DAYS_AHEAD} days`,
    aside: moreText(due.length, MOST.due),
    columns: [{ label: 'What' }, { label: 'When', width: 22 }],
    rows: due.slice(0, MOST.due).map(({ title, kind, date }) => ({
      cells: [title, shortDateText(calendar, date, today)],
      detail: title === DUE_LABELS[kind] ? '' : DUE_LABELS[kind],
    })),
  }
}

async function prepSheet(state: State, session: number): Promise<Sheet> {
  const { calendar, today } = state.campaign
  const page = prepPageOf(usePages().pages, session)
  const notes: Block[] = page
    ? fitNotes(await gmPage(page))
    : [{ kind: 'ruled', title: 'Prep notes', lines: MOST.ruledLines }]
  return {
    eyebrow: eyebrowOf(state, 'gm'),
    title: `Session ${session}`,
    subtitle: 'Prep sheet',
    corner: [{ label: 'Today', value: dateText(calendar, today), note: '' }],
    blocks: [
      {
        kind: 'sidebar',
        main: notes,
        aside: [wide(oppositionList(state)), ...clockBlock(state), wide(dueList(state))],
      },
    ],
  }
}

export const prepEntry: Entry = {
  label: 'Prep sheet',
  noun: 'session',
  readers: ['gm'],
  startsEmpty: true,
  subjects({ state: { campaign } }) {
    const prepared = [...usePages().pages.values()].flatMap(({ session }) => session ?? [])
    const sessions = [...new Set([campaign.session, campaign.session + 1, ...prepared])].sort((a, b) => b - a)
    return sessions.map((session) => ({ id: String(session), name: `Session ${session}` }))
  },
  compose({ state }, chosen) {
    const sessions = [...chosen].map(Number).sort((a, b) => a - b)
    const parts = sessions.map((session) => ({
      name: `Session ${session} prep`,
      make: () => prepSheet(state, session),
    }))
    return { title: (parts.length === 1 && parts[0]?.name) || 'Prep sheets', parts }
  },
}
