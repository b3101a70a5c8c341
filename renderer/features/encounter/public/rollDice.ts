import { openDialog } from '@renderer/ui/overlays'

/** Opens the free roller. Given `dice`, such as "3d+2", it rolls them at once. */
export const rollDice = (dice?: string): Promise<void> =>
  openDialog(import('../FreeRollDialog.vue'), { dice })
