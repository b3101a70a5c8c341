import { ArrowDown, ArrowRightLeft, ArrowUp, HeartPulse, LogOut, Split, Trash2 } from '@lucide/vue'
import { deleteMember, leaveCrew, moveMember, setMemberState } from '@shared/crews/commands/members'
import type { Crew } from '@shared/crews/schema'
import type { Id } from '@shared/core/fields'
import type { AlikeRows } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import { type MenuEntry, openDialog } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import MoveDialog from './heads/MoveDialog.vue'
import MemberDialog from './MemberDialog.vue'
import SingleOutDialog from './SingleOutDialog.vue'

export const openMember = (personIds: readonly Id[]): Promise<unknown> =>
  openDialog(MemberDialog, { personIds })

export function memberMenu(crew: Crew, rows: readonly AlikeRows[], row: AlikeRows): (MenuEntry | false)[] {
  const { dispatch, state } = useCampaign()
  const { ids: personIds, person } = row
  const crewId = crew.id
  const index = rows.indexOf(row)
  const moveBefore = (at: number) => () =>
    dispatch(moveMember, { crewId, personIds, beforeId: rows[at]?.person.id ?? null })

  async function remove(): Promise<void> {
    await dispatch(deleteMember, { personIds })
    toast(`Deleted ${person.name} from the campaign. Undo brings them back.`)
  }

  return [
    person.count > 1 && {
      label: 'Single some out…',
      icon: Split,
      run: () => openDialog(SingleOutDialog, { crew, row }),
    },
    {
      label: 'Move to another crew…',
      icon: ArrowRightLeft,
      why: [...state.crews.values()].some(({ id, archived }) => id !== crewId && !archived)
        ? undefined
        : 'There is no other crew.',
      run: () => openDialog(MoveDialog, { crew, row }),
    },
    index > 0 && { label: 'Move up', icon: ArrowUp, run: moveBefore(index - 1) },
    index < rows.length - 1 && { label: 'Move down', icon: ArrowDown, run: moveBefore(index + 2) },
    { label: 'Leave the crew', icon: LogOut, run: () => dispatch(leaveCrew, { crewId, personIds }) },
    {
      label: 'Mark as dead',
      words: 'dead kill',
      icon: HeartPulse,
      run: () => dispatch(setMemberState, { personIds, state: 'dead' }),
    },
    { label: 'Delete from the campaign', icon: Trash2, danger: true, run: remove },
  ]
}
