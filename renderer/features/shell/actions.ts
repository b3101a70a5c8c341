import { MENU, type MenuAction, type Screen } from '@shared/ipc/menu'
import { host } from '@renderer/host'
import { router, VIEWS } from '@renderer/screens'
import type { Direction } from '@renderer/storage/history'
import { useCampaign } from '@renderer/stores/campaign'
import type { Offer } from '@renderer/ui/actions'
import { holdKeys } from '@renderer/ui/heldKeys'
import { focusScreen } from '@renderer/ui/keepFocus'
import { clearDialogs, closeDownToForm, FINISH_FIRST, closeOverlays, openDialog } from '@renderer/ui/overlays'
import { reportError, toast } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'
import { blankPlayerWindow, openPlayerWindow } from '../presenting/public/presenting'
import { keysText } from './keys'
import { openFiles } from './openFiles'

type Action = Exclude<MenuAction, Screen>

function paletteActions(): Offer[] {
  return (Object.keys(MENU) as MenuAction[])
    .filter((action) => action !== 'palette' && isOffered(action))
    .map((action) => ({
      ...MENU[action],
      icon: isScreen(action) ? VIEWS[action].icon : undefined,
      detail: keysText(action),
      run: () => perform(action),
    }))
}

async function travel(direction: Direction): Promise<void> {
  // A form has saved nothing yet, so the step would be some other one, out of sight behind it.
  if (document.querySelector('.dialog[data-form]')) return toast(FINISH_FIRST)
  const campaign = useCampaign()
  const crews = campaign.state.crews.size
  await campaign.travel(direction)
  // An open dialog may be about the crew that went.
  if (campaign.state.crews.size < crews) closeOverlays()
}

const ACTIONS: Record<Action, () => Promise<unknown>> = {
  newCampaign: () => openDialog(import('../campaigns/public/NewCampaignDialog.vue')),
  campaigns: () => openDialog(import('../campaigns/public/CampaignsDialog.vue')),
  newCrew: async () => (await import('../crews/public/newCrew')).newCrew(),
  importFiles: async () => openFiles(await host.openFiles()),
  importNotes: async () => (await import('../vault/public/transfer')).chooseFolder(),
  exportNotes: async () => (await import('../vault/public/transfer')).exportNotes(),
  exportCampaign: async () =>
    (await import('../campaigns/public/transfer')).exportCampaign(useCampaign().state.campaign),
  restore: () => openDialog(import('../backups/public/RestoreDialog.vue')),
  print: async () => (await import('@renderer/print/public/printScreen')).printScreen(),
  undo: () => travel('undo'),
  redo: () => travel('redo'),
  palette: () => openDialog(import('../palette/public/PaletteDialog.vue'), { actions: paletteActions() }),
  playerView: () => useCampaign().setPlayerView(true),
  playerWindow: openPlayerWindow,
  blankPlayers: blankPlayerWindow,
  publish: () => openDialog(import('../publishing/public/PublishDialog.vue')),
  secrets: () => openDialog(import('../players/public/SecretsDialog.vue')),
  help: () =>
    openDialog(import('../help/public/HelpDialog.vue'), {
      start: VIEWS[router.currentRoute.value.name as Screen]?.manual ?? 'guide',
    }),
  shortcuts: () => openDialog(import('./ShortcutsDialog.vue')),
}

const WITHOUT_CAMPAIGN: MenuAction[] = [
  'newCampaign',
  'campaigns',
  'importFiles',
  'restore',
  'help',
  'shortcuts',
]

/** These open over a form. The player view cannot wait for one, since someone may be looking. */
const OVER_FORMS: MenuAction[] = ['help', 'shortcuts', 'playerView']

const isScreen = (action: MenuAction): action is Screen => !(action in ACTIONS)

export function isOffered(action: MenuAction): boolean {
  const { header, playerView } = useCampaign()
  if (!header) return WITHOUT_CAMPAIGN.includes(action)
  return !playerView
}

/** What the native menu, the shortcuts, the toolbar and the palette all call. */
export async function perform(action: MenuAction): Promise<void> {
  // Blanking cannot wait for a field or a form, and must not close one.
  if (action === 'blankPlayers') return blankPlayerWindow().catch(reportError)
  if (!isOffered(action))
    return toast(useCampaign().header ? 'Leave the player view first.' : 'Open a campaign first.')
  const endHold = action === 'palette' ? holdKeys() : undefined
  try {
    if (action !== 'undo' && action !== 'redo') {
      await commitAll()
      if (OVER_FORMS.includes(action)) closeDownToForm()
      else if (!clearDialogs()) return
    }
    if (!isScreen(action)) return void (await ACTIONS[action]())
    await router.push({ name: action, params: { id: '' } })
    focusScreen()
  } catch (error) {
    reportError(error)
  } finally {
    endHold?.()
  }
}
