import { type MenuAction, type Screen, SCREENS } from '@shared/menu'
import { host } from '@renderer/host'
import { router } from '@renderer/screens'
import { useCampaign } from '@renderer/stores/campaign'
import { closeOverlays, openDialog } from '@renderer/ui/overlays'
import { reportError, toast } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'
import { openFiles } from './openFiles'

type Action = Exclude<MenuAction, Screen>

const ACTIONS: Record<Action, () => Promise<unknown>> = {
  newCampaign: () => openDialog(import('../campaigns/public/NewCampaignDialog.vue')),
  campaigns: () => openDialog(import('../campaigns/public/CampaignsDialog.vue')),
  newCrew: async () => (await import('../crews/public/newCrew')).newCrew(),
  importFiles: async () => openFiles(await host.openFiles()),
  exportCampaign: async () =>
    (await import('../campaigns/public/transfer')).exportCampaign(useCampaign().state.campaign),
  restore: async () => {},
  print: async () => {},
  undo: () => useCampaign().travel('undo'),
  redo: () => useCampaign().travel('redo'),
  palette: async () => {},
  playerView: () => useCampaign().setPlayerView(!useCampaign().playerView),
  help: async () => {},
  shortcuts: async () => {},
}

const WITHOUT_CAMPAIGN: MenuAction[] = [
  'newCampaign',
  'campaigns',
  'importFiles',
  'restore',
  'help',
  'shortcuts',
]
const FOR_PLAYERS: MenuAction[] = [...SCREENS, 'print', 'palette', 'playerView', 'help', 'shortcuts']

const isScreen = (action: MenuAction): action is Screen => !(action in ACTIONS)

export function isOffered(action: MenuAction): boolean {
  const { header, playerView } = useCampaign()
  if (!header) return WITHOUT_CAMPAIGN.includes(action)
  return !playerView || FOR_PLAYERS.includes(action)
}

/** What the native menu, the shortcuts, the toolbar and the palette all call. */
export async function perform(action: MenuAction): Promise<void> {
  if (!isOffered(action))
    return toast(useCampaign().header ? 'Leave the player view first.' : 'Open a campaign first.')
  try {
    if (action !== 'undo' && action !== 'redo') {
      await commitAll()
      closeOverlays()
    }
    await (isScreen(action) ? router.push({ name: action, params: { id: '' } }) : ACTIONS[action]())
  } catch (error) {
    reportError(error)
  }
}
