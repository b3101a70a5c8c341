import type { Crew } from '@shared/crews/schema'
import type { Id } from '@shared/core/fields'
import type { Purpose } from '@shared/appearance/impression'
import { openDialog } from '@renderer/ui/overlays'
import ImpressionDialog from '../ImpressionDialog.vue'

export const impressionDialog = (crew: Crew, purpose: Purpose, jobId: Id | null = null): Promise<void> =>
  openDialog(ImpressionDialog, { crew, purpose, jobId })
