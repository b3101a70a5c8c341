import { Dices, HandCoins, Handshake, Printer, RotateCcw, Trash2, Undo2, X } from '@lucide/vue'
import { appearanceOf, mustPitch } from '@shared/appearance/appearance'
import { returnAdvance } from '@shared/jobs/commands/advance'
import { deleteJob, setJobStatus } from '@shared/jobs/commands/jobs'
import { unsettleJob } from '@shared/jobs/commands/settlement'
import { crewsOn, isNoDeal, isOpen } from '@shared/jobs/jobs'
import { owesPitch } from '@shared/jobs/reactions'
import type { Job } from '@shared/jobs/schema'
import { impressionDialog } from '@renderer/features/appearance/public/impression'
import { openPrint } from '@renderer/print/public/openPrint'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import AdvanceDialog from './AdvanceDialog.vue'
import HaggleDialog from './HaggleDialog.vue'
import SettleDialog from './SettleDialog.vue'

function whyUnready(job: Job): string | false {
  const { state, words } = useCampaign()
  if (job.crewId === null) return 'Pick a crew first.'
  const archivedId = crewsOn(job).find((id) => state.crews.get(id)?.archived)
  if (archivedId) return `${words.name(archivedId)} is archived.`
  return isNoDeal(job) && 'Haggling ended in no deal.'
}

const mark = (job: Job, status: 'offered' | 'accepted' | 'declined'): Promise<void> =>
  useCampaign().act(setJobStatus, { jobId: job.id, status })

export function jobButtons(job: Job): Action[] {
  const why = whyUnready(job)
  const actions: (Action | false | null)[] = [
    job.status === 'offered' && { label: 'Accept', words: 'job', why, run: () => mark(job, 'accepted') },
    isOpen(job) && { label: 'Settle…', words: 'job', why, run: () => openDialog(SettleDialog, { job }) },
    job.settlement && {
      label: 'Unsettle',
      icon: Undo2,
      run: () => useCampaign().act(unsettleJob, { jobId: job.id }),
    },
  ]
  return actions.flatMap((action) => action || [])
}

export function hagglingActions(job: Job): Action[] {
  const { state } = useCampaign()
  const crew = state.crews.get(job.crewId ?? '')
  if (!crew || job.haggle || !isOpen(job)) return []
  const pitch: Action = { label: 'Pitch…', icon: Dices, run: () => impressionDialog(crew, 'pitch', job.id) }
  const haggle: Action = {
    label: 'Haggle…',
    icon: Handshake,
    words: 'bargain negotiate',
    why: owesPitch(state, crew, job) && 'They must pitch for the job first.',
    run: () => openDialog(HaggleDialog, { jobId: job.id }),
  }
  return mustPitch(appearanceOf(state, crew).worn) ? [pitch, haggle] : [haggle]
}

export function jobMenu(job: Job): (Action | false)[] {
  const { act } = useCampaign()
  const jobId = job.id
  return [
    isOpen(job) && {
      label: 'Pay an advance…',
      icon: HandCoins,
      why: whyUnready(job),
      run: () => openDialog(AdvanceDialog, { job }),
    },
    job.advanceCents > 0 && {
      label: 'Return the advance',
      icon: Undo2,
      run: () => act(returnAdvance, { jobId }),
    },
    isOpen(job) && { label: 'Decline', icon: X, run: () => mark(job, 'declined') },
    !job.settlement &&
      job.status !== 'offered' && {
        label: 'Put back on offer',
        icon: RotateCcw,
        run: () => mark(job, 'offered'),
      },
    {
      label: 'Print a briefing…',
      icon: Printer,
      words: 'pdf handout',
      run: () => openPrint({ document: 'job', id: jobId }),
    },
    { label: 'Delete', icon: Trash2, danger: true, run: () => act(deleteJob, { jobId }) },
  ]
}
