import { MonitorPlay } from '@lucide/vue'
import type { Choice } from '@shared/players/scene'
import type { Action } from '@renderer/ui/actions'

const presenter = (): Promise<typeof import('../presenter')> => import('../presenter')

export const openPlayerWindow = async (): Promise<void> => (await presenter()).openWindow()
export const blankPlayerWindow = async (): Promise<void> => (await presenter()).toggleBlank()

/** Puts something on the player window, unless the players may not see it. */
export const showToPlayers = (choice: Choice): Action => ({
  label: 'Show to players',
  icon: MonitorPlay,
  words: 'player window present',
  run: async () => (await presenter()).show(choice),
})
