import {
  Archive,
  ArchiveRestore,
  Copy,
  CornerDownRight,
  FileOutput,
  Printer,
  Trash2,
  UserPlus,
} from '@lucide/vue'
import type { State } from '@shared/campaign/state'
import { archiveCrew, deleteCrew, duplicateCrew } from '@shared/crews/commands/crews'
import { byRole } from '@shared/crews/family'
import { groupAlike, rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { exporters } from '@renderer/features/import/public/openImport'
import { templateActions } from '@renderer/features/opposition/public/crewActions'
import { openPrint } from '@renderer/print/public/openPrint'
import { router } from '@renderer/screens'
import { useCampaign } from '@renderer/stores/campaign'
import { type Action, menuOffers, type Offer, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import { newAttack } from '../arms/newAttack'
import EnlistDialog from '../EnlistDialog.vue'
import { homesOf } from '../homes'
import { memberMenu, openMember } from '../memberActions'
import { newCrew } from './newCrew'

export const enlist = (crew: Crew): Action => ({
  label: crew.parentId ? 'Pick from the parent crew…' : 'From another crew…',
  icon: UserPlus,
  words: 'add member enlist',
  run: () => openDialog(EnlistDialog, { crewId: crew.id }),
})

export const printSheet = (crew: Crew): Action => ({
  label: 'Print…',
  icon: Printer,
  words: 'crew sheet pdf',
  run: () => openPrint({ document: 'crews', crewIds: [crew.id] }),
})

export function crewMenu(crew: Crew): (Action | false)[] {
  const { dispatch } = useCampaign()
  const { id: crewId, name, archived } = crew
  async function remove(): Promise<void> {
    await dispatch(deleteCrew, { crewId })
    toast(`Deleted ${name}. Undo brings it back.`)
  }
  return [
    !archived && { label: 'New sub-crew…', icon: CornerDownRight, run: () => newCrew(crewId) },
    {
      label: 'Duplicate',
      icon: Copy,
      run: async () => router.push(`/crews/${await dispatch(duplicateCrew, { crewId })}`),
    },
    ...templateActions(crew),
    {
      label: 'Export as a crew file…',
      icon: FileOutput,
      run: async () => (await exporters()).exportCrew(crew),
    },
    {
      label: archived ? 'Bring back' : 'Archive',
      icon: archived ? ArchiveRestore : Archive,
      words: 'archive',
      run: () => dispatch(archiveCrew, { crewId, archived: !archived }),
    },
    { label: 'Delete', icon: Trash2, danger: true, run: remove },
  ]
}

function people(state: State): Offer[] {
  return [...homesOf(state)].flatMap(([id, crew]) => {
    const person = state.people.get(id)
    const isSplit = state.people.get(person?.splitFrom ?? '')?.name === person?.name
    return person && !isSplit
      ? { label: person.name, detail: crew.name, at: `/crews/${crew.id}?person=${id}` }
      : []
  })
}

function memberOffers(crew: Crew, state: State): Offer[] {
  const rows = groupAlike(rosterOf(state, crew))
  return rows.flatMap((row) =>
    menuOffers(row.person.name, [
      { label: 'Edit…', words: 'details skills portrait', run: () => openMember(row.ids) },
      ...memberMenu(crew, rows, row),
    ]),
  )
}

export const offers: Offers = {
  records: (state) => [
    ...byRole(state.crews.values()).map(({ id, name }) => ({
      label: name,
      detail: 'Crew',
      at: `/crews/${id}`,
    })),
    ...people(state),
  ],
  crewActions: (crew, state) =>
    offeredAt(`/crews/${crew.id}`, [
      { label: 'Add member', at: `/crews/${crew.id}?do=member` },
      enlist(crew),
      { ...newAttack(crew), at: `/crews/${crew.id}?tab=Arms` },
      printSheet(crew),
      { label: 'Export the roster as CSV…', run: async () => (await exporters()).exportRoster(crew) },
      ...crewMenu(crew),
      ...memberOffers(crew, state),
    ]),
}
