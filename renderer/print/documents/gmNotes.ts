import type { State } from '@shared/campaign/state'
import type { Block, PageText } from '@shared/core/text/sheet'
import { groupAlike, rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { gearOf } from '@shared/gear/licenses'
import { contactsOf } from '@shared/people/contacts'
import type { Page } from '@shared/notes/schema'
import { nameLinks } from '@shared/notes/targets'
import { readArchive } from '@renderer/stores/archive'
import { usePages } from '@renderer/stores/pages'

export type Noted = readonly { name: string; notes: string }[]

export const notedOnCrew = (state: State, crew: Crew): Noted => [
  crew,
  ...groupAlike(rosterOf(state, crew)).map(({ person }) => person),
  ...gearOf(state, crew.id),
  ...contactsOf(state, crew.id).flatMap(({ whoId }) => state.npcs.get(whoId) ?? []),
  ...[...state.debts.values()].filter((debt) => debt.crewId === crew.id),
]

/** With its secret passages. */
export async function gmPage({ id, pictureIds = [] }: Page): Promise<PageText> {
  const [texts, pictures] = await Promise.all([
    readArchive('pageTexts', [id]),
    readArchive('pictures', pictureIds),
  ])
  return {
    text: nameLinks(texts.get(id)?.text ?? '', usePages().targets),
    pictures: Object.fromEntries([...pictures.values()].map((each) => [each.id, each.image])),
  }
}

/** Nothing when none has notes. */
export function gmNotes(noted: Noted): Block[] {
  const passages = noted
    .filter(({ notes }) => notes.trim())
    .map(({ name, notes }) => ({ lead: name, text: nameLinks(notes, usePages().targets), isMarkdown: true }))
  return passages.length > 0 ? [{ kind: 'passages', title: 'GM’s notes', passages }] : []
}
