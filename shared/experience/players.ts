import type { State } from '../campaign/state'
import { sum } from '../core/lists'
import { numberText, signedText } from '../core/text/format'
import { dotted, type List, right, type Row, rowsOf } from '../core/text/sheet'
import { BOOSTS } from '../crews/kinds'
import type { Crew } from '../crews/schema'
import { HEADINGS } from '../crews/text/headings'
import { SCORE_LABELS } from '../crews/text/labels'
import { effectText } from '../encounter/text/rolls'
import { isShownContact } from '../people/contacts'
import { forEach, type InnerName, type LineRules, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import type { XpEntry } from './schema'
import { xpEntryText } from './text'
import { experienceOf, unspentXp } from './xp'

export const techniqueNames = (state: State): InnerName[] =>
  [...state.experience.values()].flatMap(({ id: ownerId, techniques }) =>
    techniques.map(({ id, name }) => ({ id, name, ownerId, standIn: 'a technique' })),
  )

export function experienceList(view: View, crew: Crew): List {
  const experience = experienceOf(view.state, crew.id)
  const techniques = experience.techniques.map(({ id, xpCost, fpCost, text, effect }): Row => ({
    cells: [view.title(id), numberText(xpCost), numberText(fpCost)],
    detail: dotted(effect && effectText({ effect }), view.text(text)),
  }))
  const boosts = BOOSTS.flatMap((boost) => {
    const levels = experience.boosts[boost]
    const spent = sum(experience.log, (entry) => (entry.boost === boost ? -entry.points : 0))
    return levels ? [[`${SCORE_LABELS[boost]} ${signedText(levels)}`, numberText(spent), '']] : []
  })
  return {
    ...HEADINGS.experience,
    aside: `${numberText(unspentXp(experience))} XP unspent`,
    rows: [...techniques, ...rowsOf(boosts)],
  }
}

/** Whether someone who is only Known is a friend or a foe stays the GM's. */
function isTold(view: View, crew: Crew, { subjectId, kind }: XpEntry): boolean {
  if (subjectId === null || view.seesAll) return true
  if (kind !== 'ally' && kind !== 'enemy') return view.isSeen(subjectId)
  return view.isOpen(subjectId) && isShownContact(view.state, crew.id, subjectId)
}

/** Newest first. Points that came of a secret read as a plain award, so that the log still adds up. */
export const xpLogList = (view: View, crew: Crew): List => ({
  title: 'XP log',
  columns: [{ label: 'For' }, right('Month', 30), right('XP', 12)],
  rows: rowsOf(
    experienceOf(view.state, crew.id)
      .log.toReversed()
      .map((entry) => {
        const told = isTold(view, crew, entry)
          ? { note: view.note(entry) }
          : { kind: 'award' as const, note: '' }
        return [
          xpEntryText({ ...entry, ...told }, view.words),
          view.words.month(entry.month),
          signedText(entry.points),
        ]
      }),
  ),
})

export const experienceLines: LineRules = forEach(
  [
    'crewXpAwarded',
    'crewXpDonated',
    'crewBoosted',
    'techniqueLearned',
    'techniqueForgotten',
    'techniqueUsed',
  ],
  whenOpen('crewId'),
)
