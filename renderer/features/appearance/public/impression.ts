import type { Crew } from '@shared/model/crew'
import type { Id } from '@shared/model/fields'
import type { Purpose } from '@shared/rules/impression'
import { openDialog } from '@renderer/ui/overlays'
import ImpressionDialog from '../ImpressionDialog.vue'

export const impressionDialog = (crew: Crew, purpose: Purpose, jobId: Id | null = null): Promise<void> =>
  openDialog(ImpressionDialog, { crew, purpose, jobId })
