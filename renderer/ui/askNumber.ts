import NumberDialog from './NumberDialog.vue'
import { openDialog } from './overlays'

export type NumberRequest = InstanceType<typeof NumberDialog>['$props']

export const askNumber = (request: NumberRequest): Promise<void> => openDialog(NumberDialog, request)
