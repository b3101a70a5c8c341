import type { Id } from '@shared/core/fields'
import type { createJob, JobEdit } from '@shared/jobs/commands/jobs'
import { openDialog } from '@renderer/ui/overlays'
import NewJobDialog from '../NewJobDialog.vue'

/** Starts from `fields`. `command` makes the job, where that is to do more than usual. */
export const newJobDialog = (fields: JobEdit, command?: typeof createJob): Promise<Id | undefined> =>
  openDialog<Id>(NewJobDialog, { crewId: null, fields, command })
